@import wattframe.report.Axis
@import wattframe.report.TradeoffChart
@param TradeoffChart chart
!{int right = chart.width() - TradeoffChart.MARGIN;}
<%-- Colours are attributes, since slide programs read no style sheet. The page overrides them by class. --%>
<svg xmlns="http://www.w3.org/2000/svg" class="tradeoff" viewBox="0 0 ${chart.width()} ${chart.height()}"
     width="${chart.width()}" height="${chart.height()}" role="img" aria-label="${chart.title()}"
     font-family="Helvetica, Arial, sans-serif" font-size="14" fill="#1d2430">
  <rect class="ground" width="${chart.width()}" height="${chart.height()}" fill="#ffffff"/>
  <text x="${TradeoffChart.MARGIN}" y="24" font-size="18" font-weight="bold">${chart.title()}</text>
  <text class="faint" x="${TradeoffChart.MARGIN}" y="44" font-size="13" fill="#636c79">${chart.subtitle()}</text>
  <g class="grid" stroke="#e4e2db">
    @for(Axis.Tick tick : chart.watts().ticks())
      <line x1="${tick.place()}" x2="${tick.place()}" y1="${TradeoffChart.TOP}" y2="${chart.bottom()}"/>
    @endfor
    @for(Axis.Tick tick : chart.errors().ticks())
      <line x1="${TradeoffChart.LEFT}" x2="${right}" y1="${tick.place()}" y2="${tick.place()}"/>
    @endfor
  </g>
  <g class="faint" fill="#636c79" text-anchor="middle">
    @for(Axis.Tick tick : chart.watts().ticks())
      <text x="${tick.place()}" y="${chart.bottom() + 18}">${tick.label()}</text>
    @endfor
    @for(Axis.Tick tick : chart.errors().ticks())
      <text x="${TradeoffChart.LEFT - 6}" y="${tick.place() + 5}" text-anchor="end">${tick.label()}</text>
    @endfor
    <text x="${(TradeoffChart.LEFT + right) / 2}" y="${chart.bottom() + 40}">mean power, ${chart.wattKinds()} watts</text>
    <text transform="translate(16 ${(TradeoffChart.TOP + chart.bottom()) / 2}) rotate(-90)">measured image error</text>
    @for(Axis.Tick budget : chart.budgets())
      <line x1="${budget.place()}" x2="${budget.place()}" y1="${TradeoffChart.TOP - 4}" y2="${chart.bottom()}"
            stroke="#8c94a0" stroke-dasharray="5 5"/>
      <text x="${budget.place()}" y="${TradeoffChart.TOP - 9}" font-size="13">${budget.label()}</text>
    @endfor
  </g>
  <%-- The first policy is drawn last, and so lies on top. --%>
  @for(int index = chart.lines().size() - 1; index >= 0; index--)
    !{TradeoffChart.Line line = chart.lines().get(index);}
    <g class="policy" stroke="${line.colour()}" fill="${line.colour()}" stroke-width="2">
      <polyline points="${line.points()}" fill="none" stroke-dasharray="${line.dash()}"/>
      @for(TradeoffChart.Mark mark : line.marks())
        <g data-run="${mark.id()}" transform="translate(${mark.x()} ${mark.y()})">
          <title>${mark.tooltip()}</title>
          @template.mark(compliance = mark.compliance(), square = line.isFixed(), number = line.number())
        </g>
      @endfor
    </g>
  @endfor
  @for(TradeoffChart.KeyEntry entry : chart.key())
    !{TradeoffChart.Line line = entry.line();}
    <g transform="translate(${entry.x() + 16} ${entry.y() - 5})"
       stroke="${line.colour()}" fill="${line.colour()}" stroke-width="2">
      @if(!line.isFixed() && !line.marks().isEmpty())<line x1="-16" x2="16" stroke-dasharray="${line.dash()}"/>@endif
      @template.mark(compliance = entry.compliance(), square = line.isFixed(), number = line.number())
    </g>
    <text x="${entry.x() + 38}" y="${entry.y()}">${line.name()}</text>
  @endfor
</svg>
