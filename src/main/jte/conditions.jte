@import wattframe.asset.Warning
@import wattframe.report.Figures
@import wattframe.report.Results
@import wattframe.report.Summary
@param Results results
@param boolean compared
!{Summary summary = results.summary();}
<dl class="card">
  @if(compared)<dt>Folder</dt><dd>${results.folder().toString()}</dd>@endif
  <dt>Device</dt><dd>${summary.renderer()}</dd>
  <dt>Driver</dt><dd>${summary.driver()}</dd>
  <dt>Meter</dt><dd>${summary.meter().name()}; its watts are ${summary.meter().kind()}</dd>
  @if(summary.display() != null)
    <dt>Display</dt><dd>${summary.display().name()}; its watts are ${summary.display().kind()}</dd>
  @endif
  @if(summary.backend() != null)<dt>Backend</dt><dd>${summary.backend()}</dd>@endif
  @if(summary.foveation() != null)<dt>Foveation</dt><dd>${summary.foveation()}</dd>@endif
  @if(summary.clocks() != null)<dt>Clocks</dt><dd>${summary.clocks()}</dd>@endif
  <dt>Idle</dt><dd>${Figures.watts(summary.idleW(), summary)}</dd>
  @if(summary.battery() != null)
    <dt>Battery</dt>
    <dd>${Figures.fixed(summary.battery().chargeWh(), 1)} Wh at the start; the rest of the machine drew
      ${Figures.fixed(summary.battery().otherW(), 2)} measured watts</dd>
  @endif
  <dt>Flown</dt>
  <dd>${summary.scene()}, ${summary.size()}, ${Figures.fixed(summary.seconds(), 1)} s, seed ${summary.seed()}</dd>
  @for(Warning warning : summary.warnings())
    <dt>Warning</dt><dd>${warning.message()}</dd>
  @endfor
</dl>
