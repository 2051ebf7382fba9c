# Writes the files in LIST to OUTPUT as all_resources(), named by their paths below ROOT.
file(READ ${LIST} files)
set(arrays "")
set(entries "")
foreach(file IN LISTS files)
    file(RELATIVE_PATH name ${ROOT} ${file})
    string(MAKE_C_IDENTIFIER ${name} array)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND arrays "constexpr char ${array}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${name}\", {${array}, sizeof ${array} - 1}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"warren/base/resources.hpp\"
namespace {
${arrays}constexpr warren::Resource table[] = {
${entries}};
}
std::span<const warren::Resource> warren::all_resources() { return table; }
")
