//! The common names of small groups.
//!
//! `Zn` is cyclic, `Dn` dihedral, `Sn` symmetric, `An` alternating and `Q8` the quaternion group.

use super::perm::Perm;

/// The name of the group with these elements, if counting the elements of each order settles it.
pub(super) fn common_name(elements: &[Perm]) -> Option<String> {
    let element_orders: Vec<usize> = elements.iter().map(Perm::order).collect();
    let of_order = |order: usize| element_orders.iter().filter(|&&own| own == order).count();
    let size = elements.len();
    let half = size / 2;
    let name = match size {
        1 => "trivial".to_owned(),
        _ if of_order(size) > 0 => format!("Z{size}"),
        _ if of_order(2) == size - 1 => format!("Z2^{}", size.ilog2()),
        6 => "S3".to_owned(),
        8 if of_order(2) == 1 => "Q8".to_owned(),
        // A4 has 3 elements of order 2 and 8 of order 3. The next arms read the same way.
        12 if [2, 3].map(of_order) == [3, 8] => "A4".to_owned(),
        24 if [2, 3].map(of_order) == [9, 8] => "S4".to_owned(),
        60 if [2, 3, 5].map(of_order) == [15, 20, 24] => "A5".to_owned(),
        120 if [2, 3, 4, 5].map(of_order) == [25, 20, 30, 24] => "S5".to_owned(),
        // Half of a dihedral group is the rotations of a polygon, and the other half reflections.
        _ if size == 2 * half && of_order(half) > 0 && of_order(2) >= half => format!("D{half}"),
        _ => return None,
    };
    Some(name)
}
