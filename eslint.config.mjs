import js from '@eslint/js';

export default [
    {ignores: ['build*/', '.cache/']},
    js.configs.recommended,
    {
        rules: {
            'eqeqeq': 'error',
            'max-len': ['error', 120],
            'max-lines-per-function': ['error', 70],
            'no-undef': 'off', // tsc knows the globals of each file
            'prefer-const': 'error',
        },
    },
];
