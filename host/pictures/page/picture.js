// Drawing one graph, in the styles of picture.css. Users' text only ever becomes a text node.

const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const vertexName = (graph, v) => graph.labels[v] ?? String(v);

function edgeStyle(graph, u, v) {
  const apart = Math.abs(graph.cycle.indexOf(u) - graph.cycle.indexOf(v));
  const inClique = [u, v].filter((end) => graph.clique.includes(end)).length;
  if (inClique === 2) return 'edge clique';
  const neighbours = apart === 1 || apart === graph.cycle.length - 1;
  return inClique === 0 && neighbours ? 'edge cycle' : 'edge';
}

function vertexStyle(graph, v, position) {
  if (!position) {
    const twins = graph.twins[v] ? `twin${(graph.twins[v] - 1) % 6 + 1}` : '';
    return `${graph.clique.includes(v) ? 'clique' : ''} ${twins}`;
  }
  if (position.snake.includes(v)) return position.snake[0] === v ? 'head' : 'body';
  return position.apple === v ? 'apple' : '';
}

// Light squares for the cells, on a dark ground that shows as the walls.
function squaresUnder(points, side) {
  const rectangle = (fill, [x, y], [lastX, lastY]) => svg('rect', {
    x: x - side / 2, y: y - side / 2, width: lastX - x + side, height: lastY - y + side,
    fill, stroke: '#c9ced6',
  });
  const corner = (extreme) => [0, 1].map((axis) => extreme(...points.map((point) => point[axis])));
  return [rectangle('#6b7280', corner(Math.min), corner(Math.max)),
    ...points.map((point) => rectangle('#f7f7f4', point, point))];
}

// With a position, {snake, apple}, it shows that; without, the cycle, the clique and the twins.
function picture(graph, position) {
  const side = Math.max(220, graph.square ? 52 + 52000 / graph.square : 130 + 10 * graph.points.length);
  const points = graph.points.map((point) => point.map((x) => 26 + x / 1000 * (side - 52)));
  const path = (style, vertices) =>
    svg('path', {class: style, d: 'M' + vertices.map((v) => points[v]).join('L')});
  const secondEdge = ([u, v]) => {
    const [[x, y], [toX, toY]] = [points[u], points[v]];
    const bend = 24 / Math.hypot(toX - x, toY - y);
    const via = [(x + toX) / 2 - (toY - y) * bend, (y + toY) / 2 + (toX - x) * bend];
    return svg('path', {class: 'edge', d: `M${points[u]}Q${via} ${points[v]}`});
  };
  const vertex = ([x, y], v) => {
    const letters = [...vertexName(graph, v)];
    const shown = letters.length > 10 ? letters.slice(0, 10).join('') + '…' : letters.join('');
    const inside = letters.length <= 2;
    const dot = svg('g', {class: `vertex ${vertexStyle(graph, v, position)}`},
        svg('title', {}, letters.join('')), svg('circle', {cx: x, cy: y, r: 9}));
    const label = svg('text', inside ? {x, y: y + 3.5} : {class: 'name', x, y: y + 21}, shown);
    return inside ? [filled(dot, {}, [label])] : [dot, label];
  };
  return svg('svg', {viewBox: `0 0 ${side} ${side}`, role: 'img', 'aria-label': graph.graph6},
      ...(graph.square ? squaresUnder(points, graph.square / 1000 * (side - 52)) : []),
      ...graph.doubled.map(secondEdge),
      ...graph.edges.map(([u, v]) => path(position ? 'edge' : edgeStyle(graph, u, v), [u, v])),
      ...(position ? [path('snake', position.snake)] : []),
      ...points.flatMap(vertex));
}

