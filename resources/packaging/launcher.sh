#!/bin/sh
# Starts Riddlescope from wherever its folder has been put.
home=$(dirname -- "$(readlink -f -- "$0")")/../lib/riddlescope
built_with='@glibc@'

oldest=$({ echo "$built_with"; getconf GNU_LIBC_VERSION 2>/dev/null || echo 'glibc 0'; } | sort -V | head -n 1)
if [ "$oldest" = "$built_with" ]; then
    # With this variable, the loader only lists the libraries.
    case $(LD_TRACE_LOADED_OBJECTS=1 "$home/riddlescope" 2>&1) in
    *'not found'*) ;;
    *) exec "$home/riddlescope" "$@" ;;
    esac
fi
exec "$home"/ld-linux-*.so.* --library-path "$home/spare" "$home/riddlescope" "$@"
