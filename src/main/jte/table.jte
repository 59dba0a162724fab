@import wattframe.report.Figures
@import wattframe.report.Finding
@import wattframe.report.ReportedRun
@import wattframe.report.Summary
@import wattframe.report.Verdict
@param Verdict verdict
!{boolean display = verdict.runs().stream().anyMatch(run -> run.figures().displayW() != null);}
!{boolean ssim = verdict.runs().stream().anyMatch(run -> run.figures().ssim() != null);}
<div class="card scroll" tabindex="0" role="region" aria-label="Each run's figures">
  <table>
    <thead>
      <tr class="groups">
        <th></th><th></th><th colspan="${display ? 6 : 4}">Power, ${verdict.wattKinds()}</th>
        <th colspan="${ssim ? 3 : 1}">Picture</th><th colspan="5">Frames</th>
      </tr>
      <tr>
        <th>Policy</th><th>Its limit</th>
        <th class="first">Mean<br>W</th>
        @if(display)<th>Render<br>W</th><th>Display<br>W</th>@endif
        <th>Saved</th><th>J a<br>frame</th><th>Power<br>error</th>
        <th class="first">Image<br>error</th>
        @if(ssim)<th>SSIM</th><th>PSNR<br>dB</th>@endif
        <th class="first">Mean<br>fps</th><th>Median<br>ms</th><th>1% low<br>fps</th><th>Missed</th><th>Reversals</th>
      </tr>
    </thead>
    @for(Finding finding : verdict.findings())
      <tbody>
        <tr class="goal"><th colspan="${12 + (display ? 2 : 0) + (ssim ? 2 : 0)}" scope="rowgroup"><span>${finding.title()}</span></th></tr>
        @for(ReportedRun listed : finding.runs())
          !{Summary.Run run = listed.figures();}
          <tr data-run="${listed.id()}" class="${listed.compliance().cssClass()}">
            <th scope="row" title="${listed.description()}">
              <i data-colour="${listed.legend().colour()}"></i>${listed.name()}
              @if(finding.isWinner(listed))<mark>best</mark>@elseif(listed.isCeiling())<small>ceiling</small>@endif
            </th>
            <td><span class="status ${listed.compliance().cssClass()}">${listed.status()}</span></td>
            <td class="first">${Figures.fixed(run.meanW(), 2)}</td>
            @if(display)
              <td>${Figures.fixed(run.renderingWatts(), 2)}</td><td>${Figures.fixed(run.displayW(), 2)}</td>
            @endif
            <td>${Figures.percent(listed.savedShare())}</td>
            <td>${Figures.fixed(run.joulesPerFrame(), 3)}</td>
            <td>${Figures.percent(run.powerMape())}</td>
            <td class="first">${Figures.error(run.meanError())}</td>
            @if(ssim)<td>${Figures.fixed(run.ssim(), 4)}</td><td>${Figures.psnr(run)}</td>@endif
            <td class="first">${Figures.fixed(run.meanFps(), 1)}</td>
            <td>${Figures.fixed(run.frameMsP50(), 1)}</td>
            <td>${Figures.fixed(run.onePercentLowFps(), 1)}</td>
            <td>${run.missedFrames()}<small>/${run.frames()}</small></td>
            <td>${run.reversals()}</td>
          </tr>
        @endfor
      </tbody>
    @endfor
  </table>
</div>
