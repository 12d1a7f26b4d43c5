#!/usr/bin/env node
import { runProgram } from "./loader.ts";

/** The build puts here a fingerprint of the program's code. */
declare const BUILD: string;

runProgram(__dirname, BUILD);
