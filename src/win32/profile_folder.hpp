#pragma once

#include <string>

namespace warren {

/// Empty if Windows cannot say.
std::string program_folder();

/// `profile` in the program's folder if a file named `portable` lies there, else `Warren` in the
/// user's application data. Creates nothing.
std::string profile_folder_for(const std::string& program_folder);

inline std::string default_profile_folder() {
    return profile_folder_for(program_folder());
}

}  // namespace warren
