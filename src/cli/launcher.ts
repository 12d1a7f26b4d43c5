#!/usr/bin/env node
import { loadProgram } from "./compiled.ts";

loadProgram(__dirname).run();
