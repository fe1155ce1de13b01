var spiralOrder = function (grid) {
  const out = [];
  let up = 0, down = grid.length - 1, west = 0, east = grid[0].length - 1;
  while (up < down && west < east) {
    for (let k = west; k < east; k++) out.push(grid[up][k]);
    for (let k = up; k < down; k++) out.push(grid[k][east]);
    for (let k = east; k > west; k--) out.push(grid[down][k]);
    for (let k = down; k > up; k--) out.push(grid[k][west]);
    up++;
    down--;
    west++;
    east--;
  }
  return out;
};
