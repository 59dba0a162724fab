@import java.util.List
@import java.util.stream.Collectors
@import wattframe.report.Results
@import wattframe.report.Verdict
@param List<Results> folders
@param List<Verdict> verdicts
@param String data
@param String style
@param String script
@param String licence
!{String scenes = folders.stream().map(folder -> folder.summary().scene()).distinct().collect(Collectors.joining(", "));}
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
  <title>${scenes} · Wattframe report</title>
  <style>$unsafe{style}</style>
</head>
<body>
<main>
  <header>
    <p class="brand">Wattframe report</p>
    <h1>${scenes}</h1>
    <p id="verdict" class="verdict">${Verdict.headline(verdicts)}</p>
  </header>

  @for(Verdict verdict : verdicts)
    @template.verdict(verdict = verdict, compared = folders.size() > 1, alone = verdicts.size() == 1)
  @endfor

  <noscript><p class="notice">The charts and pictures need JavaScript.</p></noscript>
  @template.charts()

  <section>
    <h2>Where it ran</h2>
    <div class="facts">
      @for(Results results : folders)
        @template.conditions(results = results, compared = folders.size() > 1)
      @endfor
    </div>
  </section>

  @template.glossary()
  <footer><details><summary>Charts are drawn with uPlot</summary><pre>${licence}</pre></details></footer>
</main>
<div id="data" hidden data-report="${data}"></div>
<script>$unsafe{script}</script>
</body>
</html>
