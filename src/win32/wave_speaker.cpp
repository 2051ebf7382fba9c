#include "wave_speaker.hpp"

#include <windows.h>

#include <mmsystem.h>

#include <array>
#include <cstddef>

#include "handle.hpp"

namespace warren {
namespace {

void close_wave_out(HWAVEOUT device) {
    waveOutClose(device);
}

class WaveDevice final : public SoundDevice {
public:
    WaveDevice() = default;
    WaveDevice(const WaveDevice&) = delete;
    WaveDevice& operator=(const WaveDevice&) = delete;

    ~WaveDevice() override {
        if (!device_) return;
        for (const Buffer& buffer : buffers_) working_ = working_ && wait_until_played(buffer);
        // Only buffers that the driver has handed back may be unprepared, and only then closed.
        waveOutReset(device_.get());
        for (Buffer& buffer : buffers_) {
            waveOutUnprepareHeader(device_.get(), &buffer.header, sizeof buffer.header);
        }
    }

    bool open() {
        const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                                  .nChannels = 1,
                                  .nSamplesPerSec = samples_per_second,
                                  .nAvgBytesPerSec = samples_per_second * sizeof(Sample),
                                  .nBlockAlign = sizeof(Sample),
                                  .wBitsPerSample = 8 * sizeof(Sample)};
        HWAVEOUT device = nullptr;
        if (!played_ ||
            waveOutOpen(&device, WAVE_MAPPER, &format, reinterpret_cast<DWORD_PTR>(played_.get()),
                        0, CALLBACK_EVENT) != MMSYSERR_NOERROR) {
            return false;
        }
        device_ = Owned<HWAVEOUT, close_wave_out>(device);
        for (auto& [header, samples, written] : buffers_) {
            header.lpData = reinterpret_cast<char*>(samples.data());
            header.dwBufferLength = sizeof samples;
            if (waveOutPrepareHeader(device, &header, sizeof header) != MMSYSERR_NOERROR) {
                return false;
            }
        }
        return true;
    }

    bool write(const Block& block) override {
        Buffer& buffer = buffers_[next_];
        next_ = (next_ + 1) % buffers_.size();
        working_ = wait_until_played(buffer);
        if (!working_) return false;
        buffer.samples = block;
        buffer.written = true;
        working_ =
            waveOutWrite(device_.get(), &buffer.header, sizeof buffer.header) == MMSYSERR_NOERROR;
        return working_;
    }

private:
    struct Buffer {
        WAVEHDR header{};
        Block samples{};
        bool written = false;
    };

    /// An unplugged device may just stop answering; a wireless one can take a second to wake.
    static constexpr DWORD patience_ms = 2000;

    bool wait_until_played(const Buffer& buffer) const {
        // The event also fires on opening and for other buffers, so the flag decides.
        while (buffer.written && (buffer.header.dwFlags & WHDR_DONE) == 0) {
            if (WaitForSingleObject(played_.get(), patience_ms) != WAIT_OBJECT_0) return false;
        }
        return true;
    }

    KernelHandle played_{CreateEventW(nullptr, FALSE, FALSE, nullptr)};
    std::array<Buffer, 6> buffers_;           // 70 ms: past a late wake-up, yet effects feel prompt
    Owned<HWAVEOUT, close_wave_out> device_;  // closes before the event and the buffers go
    std::size_t next_ = 0;
    bool working_ = true;
};

}  // namespace

std::unique_ptr<SoundDevice> open_wave_device() {
    // Loading the drivers would hold up the window's first frame.
    WaitForInputIdle(GetCurrentProcess(), 300);
    auto device = std::make_unique<WaveDevice>();
    if (!device->open()) return nullptr;
    // The caller is the thread that feeds it, and a long search must not starve that.
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_HIGHEST);
    return device;
}

}  // namespace warren
