@import java.util.LinkedHashMap
@import java.util.List
@import java.util.Map
@import wattframe.report.ReportedRun
@import wattframe.report.Results
@import wattframe.report.TradeoffChart
@import wattframe.report.Verdict
@param Verdict verdict
@param boolean compared
@param boolean alone
!{Map<String, ReportedRun> policies = new LinkedHashMap<>();}
!{verdict.runs().forEach(run -> policies.putIfAbsent(run.figures().policy(), run));}
@if(!alone)
  <section><h2>${verdict.folders().get(0).folder().toString()}</h2><p class="verdict">${verdict.headline()}</p></section>
@endif
@for(Results results : verdict.folders())
  @template.notices(results = results, compared = compared)
@endfor
@template.findings(verdict = verdict)
<section class="overview">
  <h2>What the watts buy</h2>
  @for(int width : List.of(TradeoffChart.SLIDE_WIDTH, TradeoffChart.PHONE_WIDTH))
    !{TradeoffChart chart = TradeoffChart.of(verdict, width).orElse(null);}
    @if(chart != null)
      <div class="card ${width == TradeoffChart.SLIDE_WIDTH ? "wide" : "narrow"}">@template.tradeoff(chart = chart)</div>
    @elseif(width == TradeoffChart.SLIDE_WIDTH)
      <p class="caption">No run has both its watts and its error, so there is nothing to plot.</p>
    @endif
  @endfor
  <dl class="policies">
    @for(ReportedRun run : policies.values())
      <dt><i data-colour="${run.legend().colour()}"></i>${run.figures().policy()}</dt><dd>${run.description()}</dd>
    @endfor
  </dl>
</section>
<section class="figures">
  <h2>Every run</h2>
  <p class="caption">A run that broke its limit is greyed, and cannot be the best. Choose a row to see it in the charts.</p>
  @template.table(verdict = verdict)
</section>
