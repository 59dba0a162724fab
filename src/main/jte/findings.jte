@import wattframe.report.Fact
@import wattframe.report.Finding
@import wattframe.report.ReportedRun
@import wattframe.report.Verdict
@param Verdict verdict
<div class="findings">
  @for(Finding finding : verdict.highlights())
    !{ReportedRun subject = finding.subject();}
    <article class="card finding ${subject.compliance().cssClass()}">
      <h3>${finding.title()}</h3>
      <p class="outcome">${finding.outcome()}</p>
      <p class="caption"><i data-colour="${subject.legend().colour()}"></i>${subject.figures().policy()}: ${subject.description()}.</p>
      <div class="gains">
        @for(Fact fact : finding.facts())
          <div><small>${fact.topic()}</small><b>${fact.figure()}</b><p>${fact.sentence()}</p></div>
        @endfor
      </div>
      @for(String sentence : finding.others())<p class="others">${sentence}</p>@endfor
    </article>
  @endfor
</div>
