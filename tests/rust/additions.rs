//! Each kind of argument and result that only Tora's functions have. It runs among the tests of tch-rs.
use tch::{Device, Kind, Layout, TchError, Tensor};

const CPU: (Kind, Device) = (Kind::Double, Device::Cpu);

fn vector(values: &[f64]) -> Tensor {
    Tensor::from_slice(values)
}

fn values(tensor: &Tensor) -> Vec<f64> {
    Vec::try_from(tensor.flatten(0, -1)).unwrap()
}

#[test]
fn a_twin_takes_the_scalar_that_its_function_leaves_out() {
    let mut x = vector(&[1., 2.]);
    assert_eq!(values(&x.add_ex(&vector(&[1., 1.]), 10)), [11., 12.]);
    assert_eq!(values(&x.leaky_relu_ex(0.5).neg().leaky_relu_ex(0.5)), [-0.5, -1.]);
    let _ = x.sub_scalar_ex_(1, 3);
    assert_eq!(values(&x), [-2., -1.]);
}

#[test]
fn a_twin_takes_the_options_one_by_one() {
    let sparse = Tensor::zeros_ex([2, 2], Kind::Int, Some(Layout::Sparse), Device::Cpu, false);
    assert!(sparse.is_sparse() && sparse.kind() == Kind::Int);
    let dense = Tensor::zeros_ex([2], None, None, Device::Cpu, None);
    assert!(!dense.is_sparse() && dense.kind() == Kind::Float);
}

#[test]
fn a_list_may_be_none() {
    let x = vector(&[1., 4., 9.]);
    let edges = |range: Option<&[f64]>| {
        let (_, edges) = x.reshape([3, 1]).histogramdd(2, range, None::<Tensor>, false);
        values(&edges[0])
    };
    assert_eq!(edges(None), [1., 5., 9.]);
    assert_eq!(edges(Some(&[0., 20.])), [0., 10., 20.]);
}

#[test]
fn lists_of_tensors_scalars_and_truth_values_arrive() {
    let sums = Tensor::internal_foreach_add_scalarlist(&[vector(&[1.]), vector(&[2.])], [10, 20]);
    assert_eq!(sums.iter().map(values).collect::<Vec<_>>(), [[11.], [22.]]);

    let (x, weight) = (Tensor::ones([1, 1, 3], CPU), Tensor::ones([1, 1, 3], CPU));
    let gradient = Tensor::ones([1, 1, 1], CPU);
    let mask = [false, true, false];
    let (of_input, of_weight, _) =
        x.convolution_backward(&gradient, &weight, 1, 1, 0, 1, false, 0, 1, mask);
    assert!(!of_input.defined());
    assert_eq!(values(&of_weight), [1., 1., 1.]);
}

#[test]
fn results_may_be_scalars_kinds_and_mixed() {
    assert_eq!(f64::from(vector(&[2.5]).item()), 2.5);
    assert_eq!(Tensor::promote_types(Kind::Int, Kind::Half), Kind::Half);
    let (scale, zero) =
        vector(&[0., 255.]).to_kind(Kind::Float).internal_choose_qparams_per_tensor(false);
    assert_eq!((scale, zero), (1., 0));
}

#[test]
fn an_operator_that_tch_excludes_has_a_name_of_its_own() {
    let mut x = vector(&[3., 4.]);
    assert_eq!(values(&x.linalg_vector_norm(0, false, None)), [5.]);
    assert_eq!((x.g_size(0), x.size()), (2, vec![2]));
    let _ = x.copy_v2_(&vector(&[7.]), false);
    assert_eq!(values(&x), [7., 7.]);
}

#[test]
fn an_error_is_a_result_also_where_a_scalar_is_passed() {
    let failure = Tensor::zeros([1], (Kind::Bool, Device::Cpu)).f_sub_scalar(1);
    assert!(matches!(failure, Err(TchError::Torch(message)) if message.contains("bool")));
    assert!(Tensor::new().f_unbind(0).is_err());
}
