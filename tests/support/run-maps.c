/* Runs test maps on every processor, and reports each as one TAP test.
 *
 * usage: run-maps COMMANDS-FOLDER MAPS-FOLDER [PATH...]
 *
 * A path is a map or a folder under MAPS-FOLDER. MAP_VARIANTS holds sets of map-run flags, with commas between. */
#include "support/map-case.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Job {
    char *path;
    char *text;
    char *fault;
} Job;

static void job_free(void *data) {
    Job *job = data;
    g_free(job->path);
    g_free(job->text);
    g_free(job->fault);
    g_free(job);
}

static int by_path(const void *one, const void *other) {
    return strcmp((*(Job *const *)one)->path, (*(Job *const *)other)->path);
}

static void add_file(GPtrArray *jobs, const char *path, const char *full_path) {
    Job *job = g_new0(Job, 1);
    job->path = g_strdup(path);
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(full_path, &job->text, NULL, &error))
        job->fault = g_strdup(error->message);
    if (job->fault || map_is_case(path, job->text))
        g_ptr_array_add(jobs, job);
    else
        job_free(job);
}

static void collect(GPtrArray *jobs, const char *folder, const char *path) {
    g_autofree char *full_path = g_build_filename(folder, path, NULL);
    g_autoptr(GDir) entries = g_dir_open(full_path, 0, NULL);
    if (!entries) {
        if (g_str_has_suffix(path, ".xml") || !g_file_test(full_path, G_FILE_TEST_EXISTS))
            add_file(jobs, path, full_path);
        return;
    }
    for (const char *name = g_dir_read_name(entries); name; name = g_dir_read_name(entries)) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        collect(jobs, folder, child);
    }
}

static void run_job(void *data, void *setup) {
    Job *job = data;
    if (!job->fault)
        job->fault = map_check_case(setup, job->path, job->text);
}

static void run_all(const GPtrArray *jobs, MapSetup *setup) {
    GThreadPool *pool = g_thread_pool_new(run_job, setup, (int)g_get_num_processors(), TRUE, NULL);
    for (guint i = 0; i < jobs->len; i++)
        g_thread_pool_push(pool, jobs->pdata[i], NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
}

/* Whether all passed. */
static bool report(const GPtrArray *jobs) {
    bool passed = true;
    printf("1..%u\n", jobs->len);
    for (guint i = 0; i < jobs->len; i++) {
        const Job *job = jobs->pdata[i];
        printf("%s %u - %s\n", job->fault ? "not ok" : "ok", i + 1, job->path);
        if (!job->fault)
            continue;
        passed = false;
        g_auto(GStrv) lines = g_strsplit(g_strchomp(job->fault), "\n", -1);
        for (char **line = lines; *line; line++)
            printf("# %s\n", *line);
    }
    return passed;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: run-maps COMMANDS-FOLDER MAPS-FOLDER [PATH...]\n", stderr);
        return 2;
    }
    g_autofree char *commands = g_canonicalize_filename(argv[1], NULL);
    const char *listed = g_getenv("MAP_VARIANTS");
    g_auto(GStrv) variants = g_strsplit(listed ? listed : "", ",", -1);
    for (char **variant = variants; *variant; variant++)
        g_strstrip(*variant);
    MapSetup setup = {.commands = commands, .folder = argv[2], .variants = variants};

    g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func(job_free);
    for (int i = 3; i < argc; i++)
        collect(jobs, setup.folder, argv[i]);
    if (argc == 3)
        collect(jobs, setup.folder, "");
    if (jobs->len == 0) {
        puts("Bail out! There are no test maps.");
        return EXIT_FAILURE;
    }
    g_ptr_array_sort(jobs, by_path);
    run_all(jobs, &setup);
    return report(jobs) ? EXIT_SUCCESS : EXIT_FAILURE;
}
