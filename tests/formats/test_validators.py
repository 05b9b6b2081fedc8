"""What Tora writes for other programs, and the manual's CI jobs, put to validators that share no code with Tora."""

import json
import shutil
from pathlib import Path

import yaml
from conftest import PACKAGES, ROOT, run, tora, write_files
from conftest import file_in_ci_guide as job

ACTIONLINT, JSONSCHEMA = (PACKAGES / "validators/bin" / name for name in ("actionlint", "check-jsonschema"))


def test_sarif_fits_the_standards_schema():
    shutil.copytree(ROOT / "docs/example", "my [own] files")
    catalog = ["--allowlist", "my [own] files/operations.yaml"]
    Path("old.yaml").write_text("".join(f"- func: f{i}(int a) -> ()\n" for i in range(5001)))
    Path("new.yaml").write_text("".join(f"- func: f{i}(int b) -> ()\n" for i in range(5001)))
    write_files({"gaps/a.cpp": "#ifdef X\nint n;\n#endif\n", "gaps/b.hip": "", "gaps/c.txt": "Buy milk."})
    commands = {
        "audit": ["audit", "--libtorch", "2.14.1", *catalog],
        "waived": ["diff", "2.10.0", "2.14.1", *catalog, "--waive", "named tensors", "--waive", "no such"],
        "api": ["diff", "--api", "2.10.0", "2.14.1"],
        "history": ["history", "2.10.0", "2.14.1"],
        "check": ["check", "my [own] files/ops.cpp", catalog[1], "--to", "2.14.1"],
        "gaps": ["check", "gaps", "--to", "2.14.1", "--allow-unchecked"],
        "clean": ["diff", "old.yaml", "old.yaml"],
        "cut": ["diff", "old.yaml", "new.yaml"],
    }
    for name, command in commands.items():
        tora(*command, "--format", "sarif", "-o", f"{name}.json", code=(0, 1))
    # The schema's pattern for a language has a lone ], which a Unicode regular expression refuses.
    validate = [JSONSCHEMA, "--regex-variant", "nonunicode", "--schemafile", PACKAGES / "serde-sarif/src/schema.json"]
    run(*validate, *(f"{name}.json" for name in commands))

    log = json.loads(Path("audit.json").read_text())
    log["runs"][0]["results"][0]["level"] = "waived"
    Path("wrong.json").write_text(json.dumps(log))
    assert "'waived' is not one of" in run(*validate, "wrong.json", code=1).stdout


def test_actionlint_accepts_the_github_jobs():
    """It compares a step's inputs with action.yml only within a repository."""
    run("git", "init")
    Path("third_party/tora").mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", "third_party/tora")
    for name, right, wrong in (("libtorch", "cancelled", "cancelld"), ("nightly", "baseline:", "baseln:")):
        title = f".github/workflows/{name}.yml"
        write_files({title: job(title).replace(right, wrong)})
        assert wrong.rstrip(":") in run(ACTIONLINT, title, code=1).stdout
        write_files({title: job(title)})
        run(ACTIONLINT, title)


def test_the_action_fits_githubs_schema_and_its_scripts_pass_shellcheck():
    run(JSONSCHEMA, "--builtin-schema", "vendor.github-actions", ROOT / "action.yml")
    steps = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    scripts = [step["run"] for step in steps if "run" in step]
    assert len(scripts) == 3
    for script in scripts:
        run("shellcheck", "--shell=bash", "-", input="set -e\n" + script)


def test_the_gitlab_job_fits_gitlabs_schema():
    for text, code in ((job(".gitlab-ci.yml"), 0), (job(".gitlab-ci.yml").replace("reports:", "report:"), 1)):
        Path("job.yml").write_text(text)
        run(JSONSCHEMA, "--builtin-schema", "vendor.gitlab-ci", "job.yml", code=code)
