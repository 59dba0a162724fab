<div id="charts" hidden>
  <nav aria-label="The run that the charts show">
    <select id="goal" aria-label="Budget" title="Keys: , and ."></select>
    <span class="choice"><i id="swatch"></i><select id="policy" aria-label="Policy" title="Keys: [ and ]"></select></span>
    <span id="status"></span>
    <span class="zoom" role="group" aria-label="Zoom">
      <button data-key="ArrowLeft" aria-label="Earlier" title="Earlier (←)">←</button>
      <button data-key="-" aria-label="Zoom out" title="Zoom out (−)">−</button>
      <button data-key="+" aria-label="Zoom in" title="Zoom in (+)">+</button>
      <button data-key="ArrowRight" aria-label="Later" title="Later (→)">→</button>
      <button data-key="0" title="Show the whole run (0)">Reset</button>
    </span>
  </nav>
  <section id="timeline" hidden>
    <h2>Power, levels and reasons</h2>
    <p class="caption"></p>
    <div class="card">
      <div id="power"><div class="chart"></div><p class="keys"></p></div>
      <div id="levels"><div class="chart"></div><p class="keys"></p></div>
      <p id="readout"></p>
    </div>
    <p class="caption help">
      <label><input type="checkbox" id="rivals"> Show the other policies' watts.</label>
      Drag over a chart to zoom. Keys: <kbd>+</kbd> <kbd>−</kbd> zoom, <kbd>←</kbd> <kbd>→</kbd> move, <kbd>0</kbd> resets,
      <kbd>[</kbd> <kbd>]</kbd> change the policy, <kbd>,</kbd> <kbd>.</kbd> the budget.
    </p>
  </section>
  <section id="error" hidden>
    <h2>Image error</h2>
    <p class="caption">Each frame against the same view at full quality, beside the other runs. Lower is better.</p>
    <div class="card"><div class="chart"></div><p class="keys"></p></div>
  </section>
  <section id="frames" hidden>
    <h2>Frame times</h2>
    <p class="caption"></p>
    <div class="card"><div class="chart"></div><p class="keys"></p></div>
  </section>
  <section id="pictures" hidden>
    <h2>What it looks like</h2>
    <p class="caption"></p>
    <div class="pair">
      <figure>
        <div class="slider">
          <img id="theirs" alt="The same view at a fixed setting">
          <img id="ours" alt="The frame that the policy drew">
          <span class="tag left"></span><span class="tag right"></span>
          <input type="range" min="0" max="100" step="0.5" value="50" aria-label="Where the two pictures meet">
        </div>
        <figcaption>
          Drag to compare with
          <label><input type="radio" name="against" value="max" checked> max</label>
          <label><input type="radio" name="against" value="min"> min</label>
        </figcaption>
      </figure>
      <figure>
        <canvas id="difference" role="img" aria-label="Where the two pictures differ"></canvas>
        <figcaption>Difference over brightness: 0 <span class="heat"></span> 50% or more.
          Mean: <span id="mean-difference"></span></figcaption>
      </figure>
    </div>
  </section>
  <section id="scatter" hidden>
    <h2>Every setting, and those chosen</h2>
    <p class="caption"></p>
    <div class="card"><div class="chart"></div><p class="keys"></p></div>
  </section>
</div>
