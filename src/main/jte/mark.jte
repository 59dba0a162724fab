@import wattframe.report.Compliance
@param Compliance compliance
@param boolean square
@param String number
@if(!number.isEmpty())<text x="8" y="-4" font-size="11" font-weight="bold" stroke="none">${number}</text>@endif
@if(square)
  <rect x="-7" y="-7" width="14" height="14" stroke="none"/>
@elseif(compliance == Compliance.BROKEN)
  <path class="cross" d="M-5-5L5 5M-5 5L5-5" stroke-width="2.5"/>
@elseif(compliance == Compliance.WITHIN_NOISE)
  <circle class="ground" r="4.5" fill="#ffffff"/>
@else
  <circle r="4.5"/>
@endif
