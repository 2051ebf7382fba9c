#include "picture_codec.hpp"

#include <windows.h>

#include <wincodec.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "handle.hpp"
#include "unicode.hpp"

namespace warren {
namespace {

using Microsoft::WRL::ComPtr;

/// Unwinds a chain of calls to the one place that turns the code into a message.
struct ImagingFailed : std::exception {
    explicit ImagingFailed(HRESULT result) : code(result) {}
    HRESULT code;
};

void check_imaging(HRESULT result) {
    if (FAILED(result)) throw ImagingFailed(result);
}

ComPtr<IWICImagingFactory> imaging_factory() {
    ComPtr<IWICImagingFactory> factory;
    check_imaging(CoCreateInstance(CLSID_WICImagingFactory, nullptr, CLSCTX_INPROC_SERVER,
                                   IID_PPV_ARGS(factory.GetAddressOf())));
    return factory;
}

/// Rows go through in bands, so that progress shows and no second copy of the picture is held.
int rows_a_band(int width) {
    return std::max((1 << 18) / width, 1);
}

template <typename Pixel>
BYTE* imaging_bytes(const Pixel* pixels) {
    return reinterpret_cast<BYTE*>(const_cast<Pixel*>(pixels));
}

Picture read_pixels(IWICBitmapSource& source, Size size, Orientation turn, Progress& progress) {
    Picture picture(turn.shown(size));
    const bool keeps_colours = size.area() <= max_colour_pixels;
    if (keeps_colours) picture.colours = vision::Colours(picture.size);
    std::vector<std::uint32_t> band;
    // Colours repeat, so the last ink of each is kept under a few of its bits.
    std::array<std::pair<std::uint32_t, Ink>, 256> known;
    known.fill({0, ink_of(0)});
    for (int y = 0; y < size.height; y += rows_a_band(size.width)) {
        progress.report(y, size.height);
        const WICRect area{0, y, size.width, std::min(rows_a_band(size.width), size.height - y)};
        band.resize(Size{area.Width, area.Height}.area());
        check_imaging(source.CopyPixels(&area, size.width * 4, static_cast<UINT>(band.size() * 4),
                                        imaging_bytes(band.data())));
        const std::uint32_t* colour = band.data();
        for (Point p{0, y}; p.y < y + area.Height; ++p.y) {
            for (p.x = 0; p.x < size.width; ++p.x, ++colour) {
                auto& entry = known[*colour * 0x9E3779B1 >> 24];
                if (entry.first != *colour) entry = {*colour, ink_of(*colour)};
                const std::size_t index = picture.index_of(turn.shown(p, size));
                picture.pixels[index] = entry.second;
                if (keeps_colours) picture.colours.values[index] = *colour;
            }
        }
    }
    return picture;
}

Result<Picture> decode_picture(std::string_view bytes, Progress& progress) {
    const auto factory = imaging_factory();
    ComPtr<IWICStream> stream;
    ComPtr<IWICBitmapDecoder> decoder;
    ComPtr<IWICBitmapFrameDecode> frame;
    check_imaging(factory->CreateStream(&stream));
    check_imaging(stream->InitializeFromMemory(imaging_bytes(bytes.data()),
                                               static_cast<DWORD>(bytes.size())));
    check_imaging(factory->CreateDecoderFromStream(stream.Get(), nullptr,
                                                   WICDecodeMetadataCacheOnDemand, &decoder));
    check_imaging(decoder->GetFrame(0, &frame));

    UINT width = 0;
    UINT height = 0;
    check_imaging(frame->GetSize(&width, &height));
    if (const Status allowed = check_picture_size(width, height); !allowed)
        return allowed.failure();

    ComPtr<IWICFormatConverter> converter;
    check_imaging(factory->CreateFormatConverter(&converter));
    check_imaging(converter->Initialize(frame.Get(), GUID_WICPixelFormat32bppBGRA,
                                        WICBitmapDitherTypeNone, nullptr, 0,
                                        WICBitmapPaletteTypeCustom));
    return read_pixels(*converter.Get(), {static_cast<int>(width), static_cast<int>(height)},
                       Orientation::of(bytes), progress);
}

/// A PNG file of one frame, being written to memory.
class PngWriter {
public:
    PngWriter(Size size, const GUID& format) {
        check_imaging(CreateStreamOnHGlobal(nullptr, TRUE, &stream_));
        check_imaging(factory_->CreateEncoder(GUID_ContainerFormatPng, nullptr, &encoder_));
        check_imaging(encoder_->Initialize(stream_.Get(), WICBitmapEncoderNoCache));
        check_imaging(encoder_->CreateNewFrame(&frame_, nullptr));
        check_imaging(frame_->Initialize(nullptr));
        check_imaging(frame_->SetSize(size.width, size.height));
        GUID granted = format;
        check_imaging(frame_->SetPixelFormat(&granted));
        if (granted != format) throw ImagingFailed(WINCODEC_ERR_UNSUPPORTEDPIXELFORMAT);
    }

    void use_palette(std::vector<WICColor> colours) {
        ComPtr<IWICPalette> palette;
        check_imaging(factory_->CreatePalette(&palette));
        check_imaging(palette->InitializeCustom(colours.data(), static_cast<UINT>(colours.size())));
        check_imaging(frame_->SetPalette(palette.Get()));
    }

    void write_rows(int count, int stride, BYTE* pixels) {
        check_imaging(frame_->WritePixels(count, stride, count * stride, pixels));
    }

    std::string finish() {
        check_imaging(frame_->Commit());
        check_imaging(encoder_->Commit());
        STATSTG status{};
        check_imaging(stream_->Stat(&status, STATFLAG_NONAME));
        std::string bytes(status.cbSize.QuadPart, '\0');
        check_imaging(stream_->Seek({}, STREAM_SEEK_SET, nullptr));
        check_imaging(stream_->Read(bytes.data(), static_cast<ULONG>(bytes.size()), nullptr));
        return bytes;
    }

private:
    ComScope com_;
    ComPtr<IWICImagingFactory> factory_ = imaging_factory();
    ComPtr<IStream> stream_;
    ComPtr<IWICBitmapEncoder> encoder_;
    ComPtr<IWICBitmapFrameEncode> frame_;
};

/// The inks that a picture uses. Compressing takes far less time with fewer bits to a pixel.
struct InkPalette {
    explicit InkPalette(const Picture& picture) {
        std::array<bool, ink_colours.size()> is_used{};
        for (const Ink ink : picture.pixels) is_used[static_cast<std::size_t>(ink)] = true;
        for (std::size_t ink = 0; ink < is_used.size(); ++ink) {
            places[ink] = static_cast<BYTE>(colours.size());
            if (is_used[ink]) colours.push_back(colour_of(static_cast<Ink>(ink)));
        }
    }

    int bits() const { return colours.size() <= 4 ? 2 : 4; }

    /// The leftmost pixel takes the highest bits of a byte.
    void pack(std::span<const Ink> row, std::vector<BYTE>& bytes) const {
        const int step = bits();
        unsigned byte = 0;
        int room = 8;
        for (const Ink ink : row) {
            room -= step;
            byte |= places[static_cast<std::size_t>(ink)] << room;
            if (room > 0) continue;
            bytes.push_back(static_cast<BYTE>(std::exchange(byte, 0)));
            room = 8;
        }
        if (room < 8) bytes.push_back(static_cast<BYTE>(byte));
    }

    std::vector<WICColor> colours;
    std::array<BYTE, ink_colours.size()> places{};
};

/// Whether the codec for a kind of picture is absent, or a part that it needs.
bool lacks_codec(HRESULT code) {
    constexpr auto no_video_codec = static_cast<HRESULT>(0xC00D5212);  // HEIC needs HEVC's too.
    return code == WINCODEC_ERR_COMPONENTNOTFOUND ||
           code == WINCODEC_ERR_COMPONENTINITIALIZEFAILURE || code == no_video_codec;
}

}  // namespace

Result<Picture> WicCodec::decode(std::string_view bytes, Progress& progress) try {
    const ComScope com;
    return decode_picture(bytes, progress);
} catch (const ImagingFailed& failed) {
    if (failed.code == E_OUTOFMEMORY) return Failure<Message>{system_error_text(failed.code)};
    return fail(lacks_codec(failed.code) ? "picture.unknown"_text : "picture.damaged"_text);
}

Result<std::string> WicCodec::encode_png(const Picture& picture, Progress& progress) try {
    const InkPalette palette(picture);
    PngWriter png(picture.size, palette.bits() == 2 ? GUID_WICPixelFormat2bppIndexed
                                                    : GUID_WICPixelFormat4bppIndexed);
    png.use_palette(palette.colours);
    std::vector<BYTE> row;
    for (int y = 0; y < picture.size.height; ++y) {
        progress.report(y, picture.size.height);
        row.clear();
        palette.pack(picture.row(y), row);
        png.write_rows(1, static_cast<int>(row.size()), row.data());
    }
    return png.finish();
} catch (const ImagingFailed& failed) {
    return Failure<Message>{system_error_text(failed.code)};
}

Result<std::string> WicCodec::encode_colour_png(Size size,
                                                std::span<const std::uint32_t> pixels) try {
    PngWriter png(size, GUID_WICPixelFormat24bppBGR);
    std::vector<BYTE> row;
    for (std::size_t first = 0; first < size.area(); first += size.width) {
        row.clear();
        for (const std::uint32_t colour : pixels.subspan(first, size.width)) {
            for (const int shift : {0, 8, 16}) row.push_back(static_cast<BYTE>(colour >> shift));
        }
        png.write_rows(1, size.width * 3, row.data());
    }
    return png.finish();
} catch (const ImagingFailed& failed) {
    return Failure<Message>{system_error_text(failed.code)};
}

}  // namespace warren
