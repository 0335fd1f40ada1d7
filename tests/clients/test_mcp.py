"""`coc mcp`, driven by the official Python client."""

import asyncio
import os

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

STOW = "pick_place('plum', 'crate')"


def drive(coc, scenario, *flags, **options):
    server = StdioServerParameters(command=coc.path, args=["mcp", *coc.flags, *flags], env=coc.environment)

    async def connect():
        async with Client(server, read_timeout_seconds=60, **options) as client:

            async def call(tool, **arguments):
                return (await client.call_tool(tool, arguments)).structured_content

            await scenario(client, call)

    asyncio.run(connect())


def test_a_client_looks_rehearses_and_runs(coc):
    async def scenario(client, call):
        tools = {tool.name: tool.description for tool in (await client.list_tools()).tools}
        assert set(tools) == {
            "look",
            "picture",
            "rehearse",
            "run_command",
            "run_program",
            "result",
            "correct",
            "stop",
        }
        assert "pick_place(" in tools["run_program"]
        assert (await client.call_tool("result", {})).is_error
        picture = await client.call_tool("picture", {})
        assert (picture.structured_content, picture.content[-1].mime_type) == (None, "image/png")
        assert (await client.call_tool("look", {})).content[-1].mime_type == "image/png"

        rehearsed = await call("rehearse", program=STOW)
        assert (len(rehearsed["dry_run"]["plan"]), rehearsed["motions"]) == (2, [])
        forbidden = await client.call_tool("run_program", {"program": STOW + "\nopen('x')"})
        assert forbidden.is_error and forbidden.structured_content["motions"] == []
        assert (await call("run_program", program="answer = ask('?')", replies=["a"]))["answer"] == "a"

        assert (await call("run_command", command="Stow what is soft."))["status"] == "done"
        supports = {it["name"]: it["support"] for it in (await call("look"))["objects"]}
        assert supports == {"plum": "crate", coc.markup: "crate", "crate": "table"}

    drive(coc, scenario)


def test_stop_ends_a_call_that_is_under_way(coc):
    async def scenario(_, call):
        running = asyncio.create_task(
            call("run_program", program="for _ in range(40): pick_place('plum', 'table')")
        )
        while not (await call("stop"))["was_busy"]:
            await asyncio.sleep(1)
        assert (await running)["status"] == "stopped"
        assert (await call("run_program", program="answer = 1"))["status"] == "done"

    drive(coc, scenario, "--realtime")


def test_a_cancelled_call_halts_the_arm_and_its_result_is_kept(coc):
    asked = asyncio.Event()

    async def elicit(*_):
        asked.set()
        return ElicitResult(action="accept", content={"reply": "yes"})

    async def scenario(_, call):
        running = asyncio.create_task(call("run_program", program=f"{STOW}\nask('More?')\nwait(600)"))
        await asked.wait()
        running.cancel()
        while not (result := await call("result", task=1)):
            await asyncio.sleep(0.2)
        assert (result["status"], len(result["motions"])) == ("stopped", 2)

    drive(coc, scenario, mode="legacy", elicitation_callback=elicit)


def test_the_sites_skills_are_in_the_description(coc, tmp_path):
    (tmp_path / "site.py").write_text('def greet(name):\n    """Says hello."""\n    say(name)\n')
    (tmp_path / "skills.yaml").write_text("version: 1\npython: [site.py]\n")

    async def scenario(client, _):
        tools = {tool.name: tool.description for tool in (await client.list_tools()).tools}
        assert "greet(name): Says hello." in tools["run_program"]

    drive(coc, scenario, "--skills", str(tmp_path / "skills.yaml"))


def test_a_command_is_corrected_while_its_call_waits(coc):
    async def scenario(client, call):
        assert (await client.call_tool("correct", {"correction": "Stow the plum."})).is_error
        running = asyncio.create_task(call("run_command", command="Carry the plum slowly."))
        while not await call("correct", correction="Stow the plum."):
            await asyncio.sleep(0.2)
        result = await running
        assert (result["status"], result["corrections"], len(result["motions"])) == (
            "done",
            ["Stow the plum."],
            2,
        )

    drive(coc, scenario)


def test_a_long_task_outlasts_its_call_and_its_result_is_kept(coc):
    seconds = int(os.environ.get("COC_TASK_SECONDS", 46))

    async def elicit(*_):
        return ElicitResult(action="accept", content={"reply": "plum"})

    async def scenario(_, call):
        result = await call("run_program", program=f"wait({seconds})\npick_place(ask('Which?'), 'crate')")
        assert (result["status"], result["task"]) == ("running", 1)
        assert (await call("run_program", program=STOW))["status"] == "refused"
        while result["status"] == "running":
            result = await call("result", task=1)
        assert (result["status"], len(result["motions"])) == ("done", 2)
        assert await call("result", task=1) == result

    drive(coc, scenario, elicitation_callback=elicit)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_clients_user_answers_and_approves(coc, mode):
    shown, answers = [], [{"reply": "plum"}, {"approve": False}, None, {"approve": True}]

    async def elicit(_, request):
        shown.append(request.message)
        content = answers.pop(0)
        return ElicitResult(action="accept" if content else "cancel", content=content)

    async def scenario(_, call):
        for program in ("pick_place(ask('Which?'), 'crate')", STOW):
            declined = await call("run_program", program=program)
            assert (declined["error"]["kind"], declined["motions"]) == ("declined", [])
        assert len((await call("run_program", program=STOW))["motions"]) == 2
        assert shown[0] == "Which?" and "2. place plum in crate" in shown[1]

    drive(coc, scenario, "--confirm", mode=mode, elicitation_callback=elicit)


def test_a_client_that_cannot_ask_its_user_cannot_approve(coc):
    async def scenario(_, call):
        result = await call("run_program", program=STOW, replies=["yes"])
        assert (result["status"], result["error"]["kind"], result["motions"]) == ("refused", "no_reply", [])

    drive(coc, scenario, "--confirm")
