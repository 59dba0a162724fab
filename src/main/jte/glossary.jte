<section>
  <h2>How to read it</h2>
  <dl class="glossary">
    <dt>Watts</dt>
    <dd><b>Measured</b> by a sensor, <b>estimated</b> from measured busy time, or <b>simulated</b> by a formula. They
      include idle. A display's are <b>modelled</b> from the picture's light.</dd>
    <dt>Budget</dt>
    <dd>One in percent is idle, plus that share of what full quality draws above idle.</dd>
    <dt>Held</dt>
    <dd>A second is <b>over</b> if its mean exceeds the budget by more than the tolerance, which is 5% of the budget's
      part above idle. A budget is <b>held</b> if at most 1% of the seconds are over. A run is <b>within noise</b> if
      more are, but the meter's noise could have put them there. Any other run <b>broke</b> its budget.</dd>
    <dt>Best</dt>
    <dd>The least error among the runs that held the budget, or that are within noise and whose mean is
      within it. Under an error limit, the least power.</dd>
    <dt>Saved</dt>
    <dd>Against full quality on the same views, idle included. If that was not flown, its watts are predicted.</dd>
    <dt>Power error</dt>
    <dd>How far the predicted draw above idle was from the meter's, second by second, after the first five.</dd>
    <dt>Image error</dt>
    <dd>Each pixel's difference from full quality as a share of its brightness, averaged.
      Where frames are skipped, each tick is scored on the picture then showing.</dd>
    <dt>SSIM, PSNR</dt>
    <dd>Against full quality, on one frame in each second. Higher is better; equal pictures score 1 and ∞.</dd>
    <dt>1% low</dt>
    <dd>The frame rate that the mean drawing time of the slowest 1% of frames would give. It is not the percentile.</dd>
    <dt>Reversals</dt>
    <dd>Times that an effect's level moved back within five seconds.</dd>
  </dl>
</section>
