#pragma once

#include <windows.h>
#include <objbase.h>

namespace warren {

/// COM for this thread and scope. It may be running already, in either kind of apartment.
class ComScope {
public:
    ComScope() : started_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) {}
    ComScope(const ComScope&) = delete;
    ComScope& operator=(const ComScope&) = delete;
    ~ComScope() {
        if (started_) CoUninitialize();
    }

private:
    bool started_;
};

}  // namespace warren
