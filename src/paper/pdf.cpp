#include <map>
#include <set>
#include <utility>

#include "decimals.hpp"
#include "lzw.hpp"
#include "warren/base/strings.hpp"
#include "warren/paper/render.hpp"

namespace warren {
namespace {

constexpr double points_a_millimetre = 72 / 25.4;

/// Contours are written in whole numbers, this many to their unit.
constexpr double grain = 500;

/// As UTF-16 in hexadecimal, in which no character has a meaning to PDF.
std::string pdf_text(std::string_view text) {
    std::string hex = "<FEFF";
    const auto put = [&](char32_t unit) {
        for (int shift = 12; shift >= 0; shift -= 4) hex += "0123456789ABCDEF"[unit >> shift & 15];
    };
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character > 0xFFFF) put(0xD800 + ((character - 0x10000) >> 10));
        put(character > 0xFFFF ? 0xDC00 + (character & 0x3FF) : character);
    }
    return hex + '>';
}

std::string pdf_path(const Contours& contours) {
    std::string text;
    contours.for_each([&](Contours::Verb verb, std::span<const Place> points) {
        for (const Place point : points) {
            text.append(std::to_string(std::lround(point.x * grain))) += ' ';
            text.append(std::to_string(std::lround(point.y * grain))) += ' ';
        }
        text.append(1, "mlc"[static_cast<std::size_t>(verb)]) += ' ';
    });
    return text;
}

std::string pdf_reference(std::size_t object) {
    return std::to_string(object) + " 0 R";
}

class PdfWriter {
public:
    void add_page(const PaperDrawing& page) {
        const Place size = page.size * points_a_millimetre;
        std::string content =
            decimals({points_a_millimetre, 0, 0, -points_a_millimetre, 0, size.y}, 6) +
            "cm 1 J 1 j\n";
        std::set<std::size_t> forms;
        for (const Imprint& imprint : page.imprints) {
            if (imprint.contours->empty() || imprint.scale <= 0) continue;
            const std::size_t form = form_of(imprint);
            forms.insert(form);
            content += "q " + settings_of(imprint) + " /F" + std::to_string(form) + " Do Q\n";
        }
        std::string names;
        for (const std::size_t form : forms) {
            names += "/F" + std::to_string(form) + ' ' + pdf_reference(form);
        }
        const std::size_t stream = add_stream("", content);
        pages_.push_back(add("<</Type/Page/Parent " + pdf_reference(page_tree) + "/MediaBox[0 0 " +
                             decimals({size.x, size.y}, 2) + "]/Resources<</XObject<<" + names +
                             ">>>>/Contents " + pdf_reference(stream) + ">>"));
    }

    std::string finish(std::string_view title) {
        std::string kids;
        for (const std::size_t page : pages_) kids += pdf_reference(page) + '\n';
        put(page_tree,
            "<</Type/Pages/Count " + std::to_string(pages_.size()) + "/Kids[" + kids + "]>>");
        const std::size_t catalogue =
            add("<</Type/Catalog/Pages " + pdf_reference(page_tree) + ">>");
        const std::size_t about =
            add("<</Producer(Warren)" + (title.empty() ? "" : "/Title" + pdf_text(title)) + ">>");

        const std::string table = std::to_string(file_.size());
        const std::string count = std::to_string(offsets_.size() + 1);
        file_ += "xref\n0 " + count + "\n0000000000 65535 f \n";
        for (const std::size_t offset : offsets_) {
            const std::string digits = std::to_string(offset);
            file_ += std::string(10 - digits.size(), '0') + digits + " 00000 n \n";
        }
        file_ += "trailer\n<</Size " + count + "/Root " + pdf_reference(catalogue) + "/Info " +
                 pdf_reference(about) + ">>\nstartxref\n" + table + "\n%%EOF\n";
        return std::move(file_);
    }

private:
    /// Each page names it, so it has its number before it can be written.
    static constexpr std::size_t page_tree = 1;

    static std::string settings_of(const Imprint& imprint) {
        const double scale = imprint.scale / grain;
        const auto part = [&](int shift) { return (imprint.colour >> shift & 0xFF) / 255.0; };
        const bool grey = part(16) == part(8) && part(8) == part(0);
        // A grey is said to be one, so that a colour printer uses its black ink alone.
        const std::string colour =
            grey ? decimals({part(0)}) : decimals({part(16), part(8), part(0)});
        const std::string place = decimals({scale, 0, 0, scale}, 8) +
                                  decimals({imprint.origin.x, imprint.origin.y}) + "cm ";
        if (imprint.pen == 0) return place + colour + (grey ? "g" : "rg");
        return place + decimals({imprint.pen / scale}) + "w " + colour + (grey ? "G" : "RG");
    }

    /// Contours are written once, however often they are drawn.
    std::size_t form_of(const Imprint& imprint) {
        const bool filled = imprint.pen == 0;
        std::size_t& form = forms_[{imprint.contours.get(), filled}];
        if (form != 0) return form;
        // The box only clips, so it leaves room for any pen that a later imprint may have.
        const Bounds tight = imprint.contours->bounds();
        const Bounds box = tight.grown(4 * imprint.pen / imprint.scale + 1);
        const Place low = box.low * grain;
        const Place high = box.high * grain;
        form = add_stream(
            "/Subtype/Form/Resources<<>>/BBox[" + decimals({low.x, low.y, high.x, high.y}, 1) + "]",
            pdf_path(*imprint.contours) + (filled ? "f" : "S"));
        return form;
    }

    void put(std::size_t object, const std::string& body) {
        offsets_[object - 1] = file_.size();
        file_ += std::to_string(object) + " 0 obj\n" + body + "\nendobj\n";
    }

    std::size_t add(const std::string& body) {
        offsets_.push_back(0);
        put(offsets_.size(), body);
        return offsets_.size();
    }

    std::size_t add_stream(const std::string& entries, std::string_view content) {
        const std::string packed = lzw_packed(content);
        return add("<<" + entries + "/Filter/LZWDecode/Length " + std::to_string(packed.size()) +
                   ">>\nstream\n" + packed + "\nendstream");
    }

    std::string file_ = "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n";
    std::vector<std::size_t> offsets_{0};
    std::vector<std::size_t> pages_;
    std::map<std::pair<const Contours*, bool>, std::size_t> forms_;
};

}  // namespace

std::string to_pdf(std::span<const PaperDrawing> pages, std::string_view title,
                   Progress& progress) {
    PdfWriter writer;
    for (int page = 0; page < std::ssize(pages); ++page) {
        progress.report(page, static_cast<double>(pages.size()));
        writer.add_page(pages[page]);
    }
    return writer.finish(title);
}

}  // namespace warren
