/* Writes the sandbox's output, and map-run's own notes, as lines. */
#include "cli/run/printer.h"

#include <stdio.h>
#include <string.h>

#include "base/diagnostics.h"

TmPrinter tm_printer_new(void) {
    return (TmPrinter){.players = g_ptr_array_new_with_free_func(g_free)};
}

void tm_printer_free(TmPrinter *printer) {
    tm_printer_flush(printer);
    g_ptr_array_unref(printer->players);
    g_free(printer->only_player);
}

static void write_line(TmPrinter *printer, trigmap_time time, bool is_log, const char *text) {
    g_autoptr(GString) line = g_string_new(is_log ? "" : "[");
    tm_append_time(line, time - printer->world_start);
    g_string_append(line, is_log ? " " : "] ");
    tm_append_printable(line, text);
    tm_progress_wipe(&printer->progress);
    if (printer->print)
        printer->print(printer->context, line->str);
    else
        puts(line->str);
}

void tm_printer_release(TmPrinter *printer) {
    if (!printer->head)
        return;
    g_ptr_array_add(printer->players, NULL);
    g_autofree char *players = g_strjoinv(", ", (char **)printer->players->pdata);
    g_autofree char *text = g_strconcat(printer->head, players, printer->tail, NULL);
    write_line(printer, printer->time, false, text);
    g_ptr_array_set_size(printer->players, 0);
    g_free(g_steal_pointer(&printer->head));
    g_free(g_steal_pointer(&printer->tail));
}

void tm_printer_flush(TmPrinter *printer) {
    tm_printer_release(printer);
    tm_progress_wipe(&printer->progress);
    fflush(stdout);
}

void tm_printer_note(TmPrinter *printer, trigmap_time time, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    tm_printer_release(printer);
    write_line(printer, time, false, text);
}

static void hold(TmPrinter *printer, const char *player, const trigmap_sandbox_output *output, const char *subject,
                 const char *link) {
    bool has_text = output->kind == TRIGMAP_SANDBOX_MESSAGE || output->kind == TRIGMAP_SANDBOX_OBJECTIVE_ADDED ||
                    output->kind == TRIGMAP_SANDBOX_BUTTON_SHOWN || output->kind == TRIGMAP_SANDBOX_PROGRESS;
    if (!player)
        player = "none";
    if (printer->only_player && strcmp(player, printer->only_player) != 0)
        return;
    g_autofree char *head = g_strconcat(subject, output->name, link, NULL);
    g_autofree char *tail = g_strconcat(has_text ? ": " : "", output->text, NULL);
    if (printer->time != output->time || g_strcmp0(printer->head, head) != 0 || g_strcmp0(printer->tail, tail) != 0 ||
        g_ptr_array_find_with_equal_func(printer->players, player, g_str_equal, NULL)) {
        tm_printer_release(printer);
        printer->time = output->time;
        printer->head = g_steal_pointer(&head);
        printer->tail = g_steal_pointer(&tail);
    }
    g_ptr_array_add(printer->players, g_strdup(player));
}

static void print_end(TmPrinter *printer, const char *player, const trigmap_sandbox_output *output, const char *end) {
    g_autofree char *link = g_strconcat(" ", end, " for ", NULL);
    if (player)
        hold(printer, player, output, "objective ", link);
    else
        tm_printer_note(printer, output->time, "objective %s %s", output->name, end);
}

void tm_printer_output(TmPrinter *printer, trigmap_world *world, const trigmap_sandbox_output *output) {
    const char *player = output->player ? trigmap_player_name(world, output->player) : NULL;
    switch (output->kind) {
    case TRIGMAP_SANDBOX_LOG:
        tm_printer_release(printer);
        write_line(printer, output->time, true, output->text);
        break;
    case TRIGMAP_SANDBOX_MESSAGE:
        hold(printer, player, output, "message", " to ");
        break;
    case TRIGMAP_SANDBOX_OBJECTIVE_ADDED:
        hold(printer, player, output, "objective ", " for ");
        break;
    case TRIGMAP_SANDBOX_OBJECTIVE_COMPLETED:
        print_end(printer, player, output, "completed");
        break;
    case TRIGMAP_SANDBOX_OBJECTIVE_FAILED:
        print_end(printer, player, output, "failed");
        break;
    case TRIGMAP_SANDBOX_OBJECTIVE_REMOVED:
        print_end(printer, player, output, "removed");
        break;
    case TRIGMAP_SANDBOX_PROGRESS:
        hold(printer, player, output, "progress of ", " for ");
        break;
    case TRIGMAP_SANDBOX_DEFEAT:
        tm_printer_note(printer, output->time, "%s is defeated", player ? player : "none");
        break;
    case TRIGMAP_SANDBOX_BUTTON_SHOWN:
        hold(printer, player, output, "button ", " for ");
        break;
    case TRIGMAP_SANDBOX_BUTTON_HIDDEN:
        hold(printer, player, output, "button ", " hidden from ");
        break;
    case TRIGMAP_SANDBOX_ACTION:
        tm_printer_note(printer, output->time, "action %s(%s)", output->name, output->text);
        break;
    }
}
