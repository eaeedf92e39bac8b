// Each label of a figure that is too small, is clipped, leaves its node, or lies on another label.
smallest => [...document.querySelectorAll("svg[role=img]")].flatMap(svg => {
  const SLACK = 1, frame = svg.getBoundingClientRect();
  if (!frame.width) return [];
  const scale = frame.width / svg.viewBox.baseVal.width;
  const inside = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK
    && a.top >= b.top - 2 * SLACK && a.bottom <= b.bottom + 2 * SLACK;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4 * SLACK;
  const labels = [...svg.querySelectorAll("text")].map(text => {
    const node = text.matches("g > :is([text-anchor=middle], .m)") && text.previousSibling?.matches("rect");
    return {
      words: text.textContent,
      box: text.getBoundingClientRect(),
      frame: node ? text.previousSibling.getBoundingClientRect() : frame,
      size: scale * parseFloat(getComputedStyle(text).fontSize),
    };
  });
  const onScreen = !document.body || frame.right <= innerWidth
    || (innerWidth < 400 && svg.closest(".scroll"));
  return labels.flatMap((label, n) => [
    ...(label.size >= smallest ? [] : [`small: ${label.words} at ${label.size}`]),
    ...(onScreen && inside(label.box, label.frame) ? [] : [`clipped: ${label.words}`]),
    ...labels.slice(n + 1).filter(other => overlap(label.box, other.box))
      .map(other => `overlap: ${label.words} and ${other.words}`),
  ]);
}).concat(document.body && document.documentElement.scrollWidth > innerWidth ? ["sideways"] : [])
