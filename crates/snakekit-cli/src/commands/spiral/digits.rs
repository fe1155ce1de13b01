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
}
