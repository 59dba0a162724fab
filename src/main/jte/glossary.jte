<section>
  <h2>How to read it</h2>
  <dl class="glossary">
    <dt>Watts</dt>
    <dd><b>Measured</b> by a sensor, <b>estimated</b> from measured busy time, or <b>simulated</b> by a formula. They
      include idle, except in “of max”, which compares the draw above idle. A display's are <b>modelled</b> from the
      picture's light.</dd>
    <dt>Over</dt>
    <dd>The share of seconds whose mean exceeds the budget by more than 5% of its part above idle. A budget is held
      when that is 1% or less, not counting seconds that the meter's noise explains.</dd>
    <dt>Forecast error</dt>
    <dd>How far the predicted draw above idle was from the meter's, second by second, after the first five.</dd>
    <dt>Error</dt>
    <dd>Equation 6 of the PowerNet paper: each pixel's difference from max as a share of its brightness, averaged.
      Where frames are skipped, each tick is scored on the picture then showing.</dd>
    <dt>SSIM, PSNR</dt>
    <dd>Against max, on one frame in each second. Higher is better; equal pictures score 1 and ∞.</dd>
    <dt>1% low</dt>
    <dd>The frame rate that the mean drawing time of the slowest 1% of frames would give. It is not the percentile.</dd>
    <dt>Reversals</dt>
    <dd>Times that an effect's level moved back within five seconds.</dd>
  </dl>
</section>
