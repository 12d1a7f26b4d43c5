#!/usr/bin/env node
import { runPieces } from "./pieces.ts";

runPieces(__dirname);
