//! A matrix times a column, written out.

use glam::{DAffine2, DMat3, DVec3};

use crate::words::{Rich, Role, Words};

pub fn affine(matrix: DMat3) -> DAffine2 {
    DAffine2::from_mat3(matrix)
}

/// The matrix, the column, each row's sum of products, and `result`.
pub fn multiplied(words: &Words, matrix: DMat3, column: DVec3, result: Rich) -> Rich {
    let w = words.short(column.z, 2);
    let sum = |index: usize| {
        let row = words.matrix_row(affine(matrix), index).map(Rich::bracketed_if_negative);
        let [x, y] = [0, 1].map(|part| rich![&row[part], " × ", words.operand(column[part])]);
        vec![x, "+".into(), y, "+".into(), rich![&row[2], " × ", w.as_str()]]
    };
    let last =
        ["0", "+", "0", "+", &format!("1 × {w}")].map(|cell| Rich::from(cell).role(Role::Muted));
    let sums = Rich::matrix(vec![sum(0), sum(1), last.to_vec()]);
    rich![words.matrix(affine(matrix)), words.column(column), " = ", sums, " = ", result]
}
