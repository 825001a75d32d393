/** One style for every page. In the editor it takes the theme's colours, and in a browser the system's. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --text: var(--vscode-foreground, CanvasText);
  --quiet: var(--vscode-descriptionForeground, color-mix(in srgb, CanvasText 65%, Canvas));
  --line: color-mix(in srgb, var(--text) 22%, transparent);
  --wash: color-mix(in srgb, var(--text) 6%, transparent);
  --accent: var(--vscode-textLink-foreground, light-dark(#1a62b3, #6cb2ff));
  --mistake: var(--vscode-editorWarning-foreground, light-dark(#b35900, #e9b64a));
}
body { margin: 0 auto; padding: 1em 1.5em 4em; max-width: 62em; color: var(--text); font: 14px/1.5 var(--vscode-font-family, system-ui), sans-serif; }
h1 { font-size: 1.6em; margin: .4em 0; }
h2 { font-size: 1.2em; margin: 1.8em 0 .5em; border-bottom: 1px solid var(--line); }
h3 { font-size: 1em; margin: 1.2em 0 .3em; }
table { border-collapse: collapse; margin: .5em 0; }
th, td { padding: .25em .9em .25em 0; text-align: start; vertical-align: baseline; border-bottom: 1px solid var(--wash); }
th { color: var(--quiet); font-weight: 600; }
.number { text-align: end; font-variant-numeric: tabular-nums; white-space: nowrap; }
.quiet { color: var(--quiet); }
p > bdi.sentence { display: inline-block; }
.sentence { font-size: 1.2em; white-space: pre-wrap; }
.flag { border: 1px solid var(--mistake); border-radius: .8em; padding: 0 .6em; margin-inline-start: .5em; white-space: nowrap; }
.remarks { border-inline-start: 3px solid var(--mistake); background: var(--wash); padding: .6em 1em .6em 2em; }
mark { background: none; color: inherit; text-decoration: underline wavy var(--mistake); text-underline-offset: .3em; text-decoration-skip-ink: none; }
ul.findings { margin: .2em 0; padding-inline-start: 1.2em; color: var(--quiet); }
details { padding: .25em 0; border-bottom: 1px solid var(--wash); }
details.learner { content-visibility: auto; contain-intrinsic-size: auto 2em; }
summary { cursor: pointer; }
summary .name { display: inline-block; min-width: 14em; font-weight: 600; }
summary .number { display: inline-block; width: 3em; margin-inline-end: 1.5em; }
button { font: inherit; padding: .15em .7em; margin: .1em .4em .1em 0; border: 1px solid var(--vscode-button-border, var(--line)); border-radius: 3px; cursor: pointer; white-space: nowrap;
  color: var(--vscode-button-secondaryForeground, ButtonText); background: var(--vscode-button-secondaryBackground, ButtonFace); }
input, select { font: inherit; box-sizing: border-box; width: 100%; padding: .4em; margin: .2em 0 .8em; border: 1px solid var(--vscode-input-border, var(--line));
  color: var(--vscode-input-foreground, FieldText); background: var(--vscode-input-background, Field); }
input { font-size: 1.25em; }
svg { max-width: 100%; height: auto; overflow: visible; }
svg text { fill: var(--text); text-anchor: middle; }
.bar { width: 140px; max-width: none; vertical-align: middle; }
.bar .track { fill: var(--wash); }
.bar .value { fill: var(--accent); }
.alignment text { font-size: 17px; }
.alignment .label { font-size: 11px; fill: var(--quiet); }
.alignment rect { fill: var(--wash); stroke: var(--line); }
.alignment .faulty rect { stroke: var(--mistake); stroke-width: 2; }
.alignment .alone rect { stroke: var(--mistake); stroke-width: 2; stroke-dasharray: 4 3; }
.alignment path { fill: none; stroke: var(--quiet); opacity: .6; }
.alignment path.move { stroke: var(--mistake); stroke-width: 2; opacity: 1; }
.alignment marker path { fill: var(--mistake); stroke: none; opacity: 1; }
.task { break-inside: avoid; margin: 1.5em 0; }
.tile { display: inline-block; border: 1px solid var(--quiet); border-radius: 4px; padding: .1em .6em; margin: .15em; }
.rule { border-bottom: 1px solid var(--quiet); height: 2.4em; }
@media print { :root { color-scheme: light; } body { padding: 0; } }
`;
