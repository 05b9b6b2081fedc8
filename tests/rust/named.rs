//! The names of dimensions, which libtorch has up to 2.12.
use tch::{Device, Kind, TchError, Tensor};

#[test]
fn names_arrive_one_by_one_in_a_list_or_as_none() {
    let x = Tensor::ones([2, 3], (Kind::Float, Device::Cpu)).rename(Some(&["rows", "columns"]));
    assert_eq!(x.size_dimname("columns"), 3);
    assert_eq!(x.sum_dim_dimnamelist(&["rows"], false, None).size(), [3]);
    assert!(x.rename(None).f_size_dimname("columns").is_err());
    assert!(matches!(x.f_rename(Some(&["a\0", "b"])), Err(TchError::Nul(_))));
}

#[test]
fn a_scalar_may_be_none() {
    let x = Tensor::from_slice(&[1., 3.]).rename(Some(&["i"]));
    let variance = |correction| x.var_correction_names(&["i"], correction, false).double_value(&[]);
    assert_eq!((variance(None), variance(Some(0))), (2., 1.));
}
