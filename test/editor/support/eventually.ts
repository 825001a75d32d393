/** Waits until `probe` gives something, or stops throwing, and gives that. */
export async function eventually(probe, patience = 60_000) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      const value = await probe();
      if (value !== false) return value;
      throw new Error(`It never came true: ${probe}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resume) => setTimeout(resume, 50));
  }
}
