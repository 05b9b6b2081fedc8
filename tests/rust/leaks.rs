//! The heap does not grow with calls. This is a program of its own, so that no other test allocates meanwhile.
use tch::{Device, Kind, Tensor};

fn bytes_in_use() -> usize {
    // SAFETY: it only reads the allocator's counters.
    unsafe { libc::mallinfo2() }.uordblks
}

/// Whether each call keeps at least half of the smallest block. The allocator's caches account for less.
fn leaks(call: impl Fn()) -> bool {
    const CALLS: usize = 1000;
    (0..20).for_each(|_| call());
    let before = bytes_in_use();
    (0..CALLS).for_each(|_| call());
    bytes_in_use().saturating_sub(before) >= 16 * CALLS
}

#[test]
fn absent_results_lists_and_errors_leak_nothing() {
    let x = Tensor::ones([2, 1, 3], (Kind::Float, Device::Cpu));
    let (weight, gradient) = (x.narrow(0, 0, 1), x.narrow(2, 0, 1));
    let absent = || x.convolution_backward(&gradient, &weight, 1, 1, 0, 1, false, 0, 1, [false; 3]);
    assert!(!absent().0.defined());

    assert!(!leaks(|| drop(absent())));
    assert!(!leaks(|| drop(x.unbind(2))));
    assert!(!leaks(|| drop(x.reshape([6, 1]).histogramdd(2, None, None::<Tensor>, false))));
    assert!(!leaks(|| drop(Tensor::internal_foreach_add_scalarlist(&[&x], [1]))));
    assert!(!leaks(|| drop(x.sum(None).item())));
    assert!(!leaks(|| assert!(x.f_unbind(7).is_err())));
    assert!(!leaks(|| assert!(x.f_index_fill(7, &x, 1).is_err())));
    assert!(leaks(|| std::mem::forget(x.shallow_clone())));
}
