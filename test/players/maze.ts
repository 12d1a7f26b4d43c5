export const samples = [];
