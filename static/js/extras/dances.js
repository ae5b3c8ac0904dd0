// The celebrations. Each says where one card is during one round, which then repeats.
//
// A dance takes the stage ({ width, height, card, homes }, in pixels) and the card's `share`, from
// 0 to 1 along the line of cards. It gives the round's length in `seconds`, how far into its round
// this card starts, and `at(time)`: the card's centre, `turn` and `scale`, for a time from 0 to 1.

const { abs, cos, sin, atan2, min, PI } = Math;
const TURN = 2 * PI;

/** Numbers from 0 to 1 that look random, but never bunch. */
const scatter = (index, step) => (index * step) % 1;

/** A wreath that turns round the notice. */
function wheel({ width, height, card }, share) {
  return {
    seconds: 26,
    start: share,
    at: (time) => ({
      x: width / 2 + (width / 2 - card * 0.8) * sin(time * TURN),
      y: height / 2 - (height / 2 - card * 0.85) * cos(time * TURN),
      turn: time,
    }),
  };
}

/** Cards leap from where they ended, and bounce away along the foot of the table. */
function bounce({ width, height, card, homes }, share, index) {
  const from = homes[index % homes.length];
  const goesLeft = scatter(index, 0.618) < from.x / width;
  const end = goesLeft ? -card : width + card;
  const floor = height - card * 0.7;
  const bounces = 2 + (index % 3);
  return {
    seconds: 4 + bounces * 1.3,
    start: share,
    at: (time) => ({
      x: from.x + (end - from.x) * time,
      y: floor - (floor - from.y) * abs(cos(time * PI * (bounces - 0.5))) * (1 - time * 0.7),
      turn: time * (goesLeft ? -1 : 1) * scatter(index, 0.414),
    }),
  };
}

/** Cards drift down like leaves, the far ones smaller and slower. */
function leaves({ width, height, card }, share, index) {
  const sway = (time) => sin((time * 2.5 + share) * TURN);
  return {
    seconds: 15 - share * 6,
    start: scatter(index, 0.414),
    at: (time) => ({
      x: width * scatter(index, 0.618) + sway(time) * card * 0.8,
      y: -card + (height + 2 * card) * time,
      turn: -sway(time) * 0.09,
      scale: 0.65 + share * 0.5,
    }),
  };
}

/** Two hands of cards fan out and close, at the ends of the table that the notice leaves free. */
function fans({ width, height, card }, share) {
  const side = share < 0.5 ? -1 : 1;
  const place = ((share * 2) % 1) - 0.46;
  const isWide = width > height;
  const reach = min(width, height) * 0.2 + card * 0.3;
  const hand = isWide
    ? { x: width / 2 + side * (width / 2 - card * 0.5), y: height / 2, turn: -side / 4 }
    : { x: width / 2, y: height / 2 + side * (height / 2 - card * 0.2), turn: (1 - side) / 4 };
  return {
    seconds: 7,
    start: 0.25,
    at: (time) => {
      const turn = hand.turn + place * (0.3 - 0.24 * cos(time * TURN));
      return { x: hand.x + reach * sin(turn * TURN), y: hand.y - reach * cos(turn * TURN), turn };
    },
  };
}

/** Follow my leader, in loops over the whole table. */
function ribbon({ width, height, card }, share) {
  const [across, down] = [width / 2 - card * 0.8, height / 2 - card * 0.8];
  let heading = 0;
  return {
    seconds: 24,
    start: share * 0.3,
    at: (time) => {
      const angle = time * TURN;
      const facing = atan2(3 * down * cos(3 * angle), 2 * across * cos(2 * angle)) / TURN;
      // The nearest whole turn, so that no card spins between two frames.
      heading = facing + Math.round(heading - facing);
      return {
        x: width / 2 + across * sin(2 * angle),
        y: height / 2 + down * sin(3 * angle),
        turn: heading,
      };
    },
  };
}

export const DANCES = { wheel, bounce, leaves, fans, ribbon };
