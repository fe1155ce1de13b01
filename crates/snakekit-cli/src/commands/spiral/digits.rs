//! Integers to decimal text, eight digits at a time.

/// The room that [`write`] needs: a sign, 19 digits, and the overhang of its last store.
pub const ROOM: usize = 32;

const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
const GROUP: u64 = 100_000_000;

/// The four digits of each number below 10,000, a byte each, the first in the lowest byte.
static QUADS: [u32; 10_000] = {
    let mut quads = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        quads[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    quads
};

/// The eight digits of a number below 10⁸.
#[inline]
fn octet(value: u32) -> u64 {
    u64::from(QUADS[(value / 10_000) as usize]) | u64::from(QUADS[(value % 10_000) as usize]) << 32
}

/// Writes `value` at the start of `out`, and returns its length. What follows it is left undefined.
#[inline]
pub fn write(value: i64, out: &mut [u8]) -> usize {
    if (value as u64) < GROUP {
        let digits = octet(value as u32);
        // The last digit stays even if it is 0.
        let zeros = (digits | 1 << 56).trailing_zeros() / 8;
        out[..8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
        8 - zeros as usize
    } else {
        write_long(value, out)
    }
}

fn write_long(value: i64, out: &mut [u8]) -> usize {
    let sign = usize::from(value < 0);
    out[0] = b'-';
    let (high, low) = (value.unsigned_abs() / GROUP, value.unsigned_abs() % GROUP);
    if high == 0 {
        return sign + write(low as i64, &mut out[sign..]);
    }
    let length = sign + write(high as i64, &mut out[sign..]);
    out[length..length + 8].copy_from_slice(&(octet(low as u32) | ZEROS).to_le_bytes());
    length + 8
}

/// Writes each of `values` and a `separator` after it, and returns the length.
///
/// `out` needs [`ROOM`] for each value.
pub fn write_all(values: &[i64], separator: u8, out: &mut [u8]) -> usize {
    let mut length = 0;
    for block in values.chunks(BLOCK) {
        if let Ok(block) = block.try_into()
            && let Some(written) = write_alike(block, separator, &mut out[length..])
        {
            length += written;
            continue;
        }
        for &value in block {
            length += write(value, &mut out[length..length + ROOM]);
            out[length] = separator;
            length += 1;
        }
    }
    length
}

/// How many neighbours are tried together. They nearly always have the same number of digits.
const BLOCK: usize = 32;

/// Writes a block of values that all have the same number of digits, six to eight. Then each one's
/// place is known beforehand, and none waits for the one before it.
#[inline]
fn write_alike(values: &[i64; BLOCK], separator: u8, out: &mut [u8]) -> Option<usize> {
    // A cell is one byte longer than its digits. Shorter numbers are too few to matter.
    match values[0] {
        10_000_000.. => write_cells::<9>(values, separator, out),
        1_000_000.. => write_cells::<8>(values, separator, out),
        100_000.. => write_cells::<7>(values, separator, out),
        _ => None,
    }
}

#[inline]
fn write_cells<const CELL: usize>(
    values: &[i64; BLOCK],
    separator: u8,
    out: &mut [u8],
) -> Option<usize> {
    let least = 10_i64.pow(CELL as u32 - 2);
    for (&value, cell) in values.iter().zip(&mut out.as_chunks_mut::<CELL>().0[..BLOCK]) {
        if !(least..10 * least).contains(&value) {
            return None;
        }
        let quad = |number: u32| (QUADS[number as usize] | ZEROS as u32).to_le_bytes();
        cell[..CELL - 5].copy_from_slice(&quad(value as u32 / 10_000)[9 - CELL..]);
        cell[CELL - 5..CELL - 1].copy_from_slice(&quad(value as u32 % 10_000));
        cell[CELL - 1] = separator;
    }
    Some(BLOCK * CELL)
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_library_round_every_power_of_ten() {
        let near_powers =
            (0..19).flat_map(|power| (-2..=2).map(move |offset| 10_i64.pow(power) + offset));
        for value in
            near_powers.flat_map(|value| [value, -value, value / 7]).chain([i64::MIN, i64::MAX])
        {
            let mut out = [0; super::ROOM];
            let length = super::write(value, &mut out);
            assert_eq!(str::from_utf8(&out[..length]), Ok(value.to_string().as_str()));
        }
    }

    #[test]
    fn a_list_agrees_with_the_standard_library_wherever_its_digits_change() {
        let powers = (0..19).flat_map(|power| [10_i64.pow(power), -(10_i64.pow(power))]);
        for middle in powers.chain([i64::MIN + 100, i64::MAX - 100]) {
            for before in [0, 1, 31, 32, 33, 70] {
                let values: Vec<i64> = (middle - before..middle + 70).collect();
                for values in [values.clone(), values.into_iter().rev().collect()] {
                    let mut out = vec![0; values.len() * super::ROOM];
                    let length = super::write_all(&values, b',', &mut out);
                    let expected: Vec<String> = values.iter().map(i64::to_string).collect();
                    assert_eq!(str::from_utf8(&out[..length]).unwrap(), expected.join(",") + ",");
                }
            }
        }
    }
}
