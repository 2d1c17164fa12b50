export const place = (spot) => `Throw ${spot.throw}`;
export const hint = () => "Climb.";
export const moveInWords = (move) => move.do;
export const costInWords = () => "It cost a throw.";
export const explain = () => "Waiting never helps.";
