import fc from "fast-check";

// Every property test is repeatable. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
