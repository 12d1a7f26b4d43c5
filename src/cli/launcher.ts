#!/usr/bin/env node
import { runProgram } from "./loader.ts";

runProgram(__dirname);
