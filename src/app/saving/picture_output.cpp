// Someone's picture going out to a file or the printer.

#include "drawing/image_levels.hpp"
#include "saving/file_saver.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "warren/app/printer.hpp"
#include "warren/base/strings.hpp"
#include "warren/paper/book.hpp"

namespace warren {
namespace {

Image on_its_side(const Image& image) {
    Image side({image.size.height, image.size.width});
    for (int y = 0; y < side.size.height; ++y) {
        for (int x = 0; x < side.size.width; ++x)
            side.at(x, y) = image.at(y, image.size.height - 1 - x);
    }
    return side;
}

/// As large as the sheet allows, and turned if that makes it larger.
Status print_image(const vision::Colours& colours, Printer& printer, Progress& progress) {
    constexpr std::size_t most_printed_pixels = 13'000'000;  // Over 350 dots an inch on A4.
    Image image = reduced_on_white(colours.size, colours.values,
                                   step_to_fit(colours.size, most_printed_pixels));
    const Place paper = printer.paper();
    if ((image.size.width - image.size.height) * (paper.x - paper.y) < 0)
        image = on_its_side(image);
    const Place room = paper - Place{blank_edge, blank_edge} * 2;
    const double scale = std::min(room.x / image.size.width, room.y / image.size.height);
    const Place half{image.size.width * scale / 2, image.size.height * scale / 2};
    progress.report(1, 2);
    if (Status printed = printer.print(image, {paper * 0.5 - half, paper * 0.5 + half}); !printed)
        return printed;
    progress.report(1, 1);
    return printer.finish();
}

}  // namespace

bool FileSaver::takes_pictures(Command command) {
    return command.id == CommandId::save || command.id == CommandId::save_as ||
           command.id == CommandId::save_with_solution || command.id == CommandId::print;
}

void FileSaver::put_out(Command command, const AnsweredPicture& picture) {
    if (command.id != CommandId::print)
        return save_picture(picture, command.id == CommandId::save_with_solution);
    std::vector<Choice> choices{
        {"output.plain"_text, [this, picture] { print_picture(picture, false); }}};
    if (!picture.route.empty())
        choices.push_back(
            {"output.answered"_text, [this, picture] { print_picture(picture, true); }});
    choices.push_back({"page.cancel"_text, {}});
    ui_.open<Question>("command.print"_text, "output.print_how"_text, std::move(choices));
}

void FileSaver::save_picture(const AnsweredPicture& picture, bool with_answer) {
    if (with_answer && picture.route.empty()) return ui_.tell("review.no_route_yet"_text);
    // Not the name of the picture itself, which may be a PNG in the same folder.
    const Message name(with_answer ? "output.answer_name"_text : "output.copy_name"_text,
                       picture.title.substr(0, picture.title.rfind('.')));
    const auto path =
        ask_path({file_type(ui_, "type.png"_text, "*.png")},
                 std::string(trimmed(name.in(ui_.painter().appearance().language))) + ".png");
    if (!path) return;
    const Result<MazeFormat> format = maze_format_for(*path);
    if (!format || *format != MazeFormat::png)
        return report(ui_, "save.failed"_text, "output.only_png"_text);
    const auto writer = [&files = host_.files(), &codec = host_.codec(), picture, path,
                         with_answer](Progress& progress) -> Status {
        const vision::Colours colours = picture.drawn(with_answer);
        progress.report(1, 4);
        const Result<std::string> png = codec.encode_colour_png(colours.size, colours.values);
        if (!png) return fail("file.not_written"_text, *path, png.error());
        progress.report(1, 1);
        return replace_file(files, *path, *png);
    };
    run_writer(*path, writer, with_answer ? picture.on_answer_given : Action());
}

void FileSaver::print_picture(const AnsweredPicture& picture, bool with_answer) {
    const Result<std::shared_ptr<Printer>> printer = host_.ask_printer(host_.usual_paper());
    if (!printer) return report(ui_, "print.cannot"_text, printer.error());
    if (!*printer) return;
    const Message title =
        picture.title.empty() ? "review.picture"_text : Message::verbatim(picture.title);
    // The job starts on this thread, because a driver may show a dialog of its own.
    const Result<bool> started =
        (*printer)->start(Message("print.job"_text, title).in(ui_.painter().appearance().language));
    if (!started) return report(ui_, "print.cannot"_text, started.error());
    if (!*started) return;
    if (with_answer) picture.on_answer_given();
    run_job(
        ui_, "print.printing"_text,
        [picture, with_answer, to = *printer](Progress& progress) {
            return print_image(picture.drawn(with_answer), *to, progress);
        },
        [this](const Status& printed) {
            if (!printed) return report(ui_, "print.cannot"_text, printed.error());
            ui_.tell({"print.sent"_text, 1});
        });
}

}  // namespace warren
