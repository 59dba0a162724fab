@import wattframe.report.Figures
@import wattframe.report.Results
@import wattframe.report.Summary
@param Results results
@param boolean compared
!{Summary summary = results.summary();}
!{Summary.Display display = summary.display();}
<p class="caption">
  @if(compared)<b>${results.folder().toString()}</b>:@endif
  ${summary.size()} at ${Figures.fps(summary.fps())}. Every watt and joule is <b>${summary.meter().kind()}</b>, by the
  ${summary.meter().name()} meter${display == null ? "." : ","}
  @if(display != null)but for the part that the ${display.name()} display draws, which is <b>${display.kind()}</b>.@endif
  @if(summary.replayed())The runs were replayed against a survey, so nothing was drawn.@endif
  @if(summary.isInteractive() && summary.runs().size() > 1)
    Its runs followed one another and saw different views, so they are not ranked.
  @endif
</p>
@if(!summary.complete())
  <p class="notice">This was interrupted. Its figures cover the frames that were flown, and its errors those that were
    scored. A run that does not cover the whole path is not ranked.</p>
@endif
@if(!results.absent().isEmpty())
  <p class="notice">Left out, because the folder lacks them: ${String.join(", ", results.absent())}.</p>
@endif
