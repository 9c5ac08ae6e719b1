/** A function that works out its answer for an object once, and keeps it for as long as the object lives. */
export function once<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, workOut(key));
    return answers.get(key) as Value;
  };
}
