/**
 * A limit on how often something may happen. Each call of the result asks for one more.
 * @param {number} atOnce
 * @param {number} perSecond
 */
export function allowance(atOnce, perSecond) {
  let left = atOnce;
  let then = performance.now();
  return () => {
    const now = performance.now();
    left = Math.min(atOnce, left + ((now - then) * perSecond) / 1000);
    then = now;
    if (left < 1) return false;
    left -= 1;
    return true;
  };
}
