# Writes OUTPUT, a C++ source that defines ludus::embedded::NAME as the bytes of INPUT.
file(READ ${INPUT} hex HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace ludus::embedded {
extern const std::string_view ${NAME};
constinit const std::string_view ${NAME}{\"${escaped}\", ${size}};
}
")
