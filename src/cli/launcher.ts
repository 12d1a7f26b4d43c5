#!/usr/bin/env node
import { runPieces } from "./loader.ts";

runPieces(__dirname);
