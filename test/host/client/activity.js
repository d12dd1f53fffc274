/** Counts the work in progress in this tab, so that a test can wait for it. */
export const activity = { busy: 0, sent: 0, received: 0 };

export async function track(promise) {
  activity.busy++;
  try {
    return await promise;
  } finally {
    activity.busy--;
  }
}
