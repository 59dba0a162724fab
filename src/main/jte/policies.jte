@import java.util.Objects
@import wattframe.report.Figures
@import wattframe.report.Results
@import wattframe.report.Summary
@import wattframe.report.Verdict
@param Results results
@param int index
@param boolean compared
!{Summary summary = results.summary();}
!{Summary.Display display = summary.display();}
<section>
  <h2>${compared ? results.folder().toString() : "By policy"}</h2>
  @if(compared)<p>${Verdict.of(summary)}</p>@endif
  <p class="caption">
    ${summary.size()} at ${Figures.fixed(summary.fps(), summary.fps() % 1 == 0 ? 0 : 2)} frames a second. Every watt and
    joule is <b>${summary.meter().kind()}</b>, by the ${summary.meter().name()} meter${display == null ? "." : ","}
    @if(display != null)but for the part that the ${display.name()} display draws, which is <b>${display.kind()}</b>.@endif
    @if(summary.replayed())The runs were replayed against a survey, so nothing was drawn.@endif
  </p>
  @if(!summary.complete())
    <p class="notice">This benchmark was interrupted. Its figures cover the frames that were flown, and its errors
      those that were scored, so runs may cover different parts of the path.</p>
  @endif
  @if(!results.absent().isEmpty())
    <p class="notice">Left out, because the folder lacks them: ${String.join(", ", results.absent())}.</p>
  @endif
  <div class="card scroll">
    <table>
      <thead>
        <tr class="groups">
          <th></th><th colspan="3">Budget</th><th colspan="${display == null ? 4 : 6}">Power, ${summary.wattKinds()}</th>
          <th colspan="4">Picture</th><th colspan="5">Frames</th>
        </tr>
        <tr>
          <th>Policy</th>
          <th>Asked</th><th>W</th><th>Over</th>
          <th>Mean W</th>
          @if(display != null)<th>Rendering</th><th>Display,<br>${display.kind()}</th>@endif
          <th>Of max</th><th>J/frame</th><th>Forecast<br>error</th>
          <th>Error<br>(Eq. 6)</th><th>Of min</th><th>SSIM</th><th>PSNR<br>dB</th>
          <th>Mean<br>fps</th><th>Median<br>ms</th><th>1% low<br>fps</th><th>Missed</th><th>Reversals</th>
        </tr>
      </thead>
      <tbody>
        @for(int row = 0; row < summary.runs().size(); row++)
          !{Summary.Run run = summary.runs().get(row);}
          !{boolean opens = row > 0 && !Objects.equals(run.budget(), summary.runs().get(row - 1).budget());}
          <tr data-run="${index}-${row}" class="${opens ? "opens" : ""}">
            <th scope="row">
              <i></i>${run.policy()}
              @if(run.setting() != null && !run.setting().equals(run.policy()))<small>${run.setting()}</small>@endif
            </th>
            <td>${run.budget() == null ? "–" : run.budget()}</td>
            <td>${Figures.fixed(run.budgetW(), 2)}</td>
            <td><span class="${run.overBudgetShare() == null ? "" : run.heldBudget() ? "held" : "broke"}">${Figures.percent(run.overBudgetShare())}</span></td>
            <td>${Figures.fixed(run.meanW(), 2)}</td>
            @if(display != null)
              <td>${Figures.fixed(run.renderingWatts(), 2)}</td><td>${Figures.fixed(run.displayW(), 2)}</td>
            @endif
            <td>${Figures.percent(run.relativePower())}</td>
            <td>${Figures.fixed(run.joulesPerFrame(), 3)}</td>
            <td>${Figures.percent(run.powerMape())}</td>
            <td>${Figures.fixed(run.meanError(), 4)}</td>
            <td>${Figures.percent(run.relativeError())}</td>
            <td>${Figures.fixed(run.ssim(), 4)}</td>
            <td>${Figures.psnr(run)}</td>
            <td>${Figures.fixed(run.meanFps(), 1)}</td>
            <td>${Figures.fixed(run.frameMsP50(), 1)}</td>
            <td>${Figures.fixed(run.onePercentLowFps(), 1)}</td>
            <td>${run.missedFrames()}<small>/${run.frames()}</small></td>
            <td>${run.reversals()}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
