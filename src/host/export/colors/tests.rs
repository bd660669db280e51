use super::*;

#[test]
fn too_many_colours_are_reduced_to_near_ones_and_the_commonest_stay_exact() {
    let mut pixels: Vec<u32> = (0..4096).map(|at| (at % 64) << 18 | (at / 64) << 2).collect();
    assert!(ColorTable::exact(&pixels[..256]).is_some() && ColorTable::exact(&pixels).is_none());
    pixels.extend([0x12_3456, 0x12_3456, CLEAR]);
    let (table, mut indexes) = (ColorTable::reduced(&pixels), Vec::new());
    table.encode(&pixels, 1, &mut indexes);
    let shown: Vec<_> = indexes.iter().map(|&index| table.colors[usize::from(index)]).collect();
    assert_eq!(shown[4096..], pixels[4096..]);
    for (a, b) in shown.iter().zip(&pixels) {
        assert!(a.to_be_bytes().iter().zip(b.to_be_bytes()).all(|(a, b)| a.abs_diff(b) < 22));
    }
}
