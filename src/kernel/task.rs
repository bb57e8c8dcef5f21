//! Code that is written once, and compiled into each kernel.

use super::Kernel;

/// Work for `run` to do with the CPU's best kernel.
pub(crate) trait Task {
    type Output;

    /// Mark this, and whatever it passes the kernel to, `#[inline(always)]`, and use the kernel in
    /// no closure: code that stays out of line is compiled without the vector instructions.
    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// Declares a function whose body is a [`Task`]: its first parameter names the kernel, and callers
/// pass the others. Every lifetime has to be named.
///
/// The function is `#[inline]`, so each crate that calls it compiles the task. `@as_marked` before
/// it leaves that attribute out.
macro_rules! dispatched {
    ($(#[$attribute:meta])* $visibility:vis fn $($rest:tt)*) => {
        $crate::kernel::dispatched! { @as_marked $(#[$attribute])* #[inline] $visibility fn $($rest)* }
    };
    (
        @as_marked $(#[$attribute:meta])*
        $visibility:vis fn $name:ident<$($a:lifetime),+>($kernel:ident, $($argument:ident: $type:ty),* $(,)?)
        $(-> $output:ty)? $body:block
    ) => {
        $(#[$attribute])*
        #[allow(clippy::needless_lifetimes, unused_parens, reason = "the task's struct needs them")]
        $visibility fn $name<$($a),+>($($argument: $type),*) $(-> $output)? {
            struct Arguments<$($a),+> {
                $($argument: $type),*
            }
            impl<$($a),+> $crate::kernel::Task for Arguments<$($a),+> {
                type Output = ($($output)?);

                #[inline(always)]
                fn run<K: $crate::kernel::Kernel>(self, $kernel: K) -> Self::Output {
                    let Self { $($argument),* } = self;
                    $body
                }
            }
            $crate::kernel::run(Arguments { $($argument),* })
        }
    };
}
pub(crate) use dispatched;
