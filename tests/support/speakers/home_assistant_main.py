"""Runs in Home Assistant's own environment. Each line of input is a JSON call of a `Home` method."""

import asyncio
import base64
import json
import logging
import sys

import aiohttp
from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components import assist_pipeline, stt
from homeassistant.helpers import entity_registry
from homeassistant.setup import async_setup_component

SITE = "http://127.0.0.1:8123"
CHUNK_BYTES = 1024


class Home:
    async def start(self, folder):
        self.hass = hass = core.HomeAssistant(folder)
        hass.config.skip_pip = True
        loader.async_setup(hass)
        config = {"http": {}}
        hass.config.internal_url = SITE
        hass.config_entries = config_entries.ConfigEntries(hass, config)
        await loader.async_get_custom_components(hass)
        await bootstrap.async_load_base_functionality(hass)
        hass.auth = await auth.auth_manager_from_config(hass, [], [])
        for domain in ("homeassistant", "http", "wyoming", "zeroconf", "esphome"):
            assert await async_setup_component(hass, domain, config), domain
        await hass.async_start()
        self.user = user = await hass.auth.async_create_system_user("parent", group_ids=["system-admin"])
        token = hass.auth.async_create_access_token(await hass.auth.async_create_refresh_token(user))
        self.web = aiohttp.ClientSession(SITE, headers={"Authorization": f"Bearer {token}"})
        return core.__version__

    async def add_discovered(self):
        """Press Add on the service that zeroconf finds, and make a voice assistant of it."""
        hass, flows = self.hass, self.hass.config_entries.flow
        async with asyncio.timeout(60):
            while not (found := flows.async_progress_by_handler("wyoming")):
                await asyncio.sleep(0.1)
        entry = (await flows.async_configure(found[0]["flow_id"], {}))["result"]
        await hass.async_block_till_done()
        entities = entity_registry.async_entries_for_config_entry(
            entity_registry.async_get(hass), entry.entry_id
        )
        self.engines = engines = {entity.domain: entity.entity_id for entity in entities}
        self.pipeline = await assist_pipeline.async_create_default_pipeline(
            hass, engines["stt"], engines["tts"], "Games"
        )
        await assist_pipeline.async_update_pipeline(
            hass, self.pipeline, conversation_engine=engines["conversation"], conversation_language="en"
        )
        return {"source": entry.source, "title": entry.title, **entry.data, "engines": sorted(engines)}

    async def adopt(self, host, port, key):
        """Add an ESPHome device by its address, and give it our voice assistant."""
        hass, flows = self.hass, self.hass.config_entries.flow
        step = await flows.async_init("esphome", context={"source": "user"})
        step = await flows.async_configure(step["flow_id"], {"host": host, "port": port})
        if asked_for_key := step.get("step_id") == "encryption_key":
            step = await flows.async_configure(step["flow_id"], {"noise_psk": key})
        self.device = step["result"]
        hass.data[assist_pipeline.pipeline.KEY_ASSIST_PIPELINE].pipeline_store.async_set_preferred_item(
            self.pipeline.id
        )
        async with asyncio.timeout(60):
            while not hass.states.async_all("assist_satellite"):
                await asyncio.sleep(0.1)
        await hass.async_block_till_done()
        (satellite,) = hass.states.async_all("assist_satellite")
        return {"asked_for_key": asked_for_key, "state": satellite.state}

    async def drop_device(self):
        await self.hass.config_entries.async_remove(self.device.entry_id)

    async def converse(self, **request):
        request = {name: value for name, value in request.items() if value}
        request["agent_id"] = self.engines["conversation"]
        async with self.web.post(
            "/api/conversation/process", json=request, raise_for_status=True
        ) as response:
            return await response.json()

    async def assist(self, audio, device_id, conversation_id):
        """As a voice device does after its wake word: stream until told to stop, and fetch the reply."""
        events, sound = {}, base64.b64decode(audio)

        async def microphone():
            for start in range(0, 40 * 32_000, CHUNK_BYTES):
                yield sound[start : start + CHUNK_BYTES].ljust(CHUNK_BYTES, b"\0")
                # Faster than life: both ends tell the time by the sound.
                await asyncio.sleep(CHUNK_BYTES / 32_000 / 4)

        await assist_pipeline.async_pipeline_from_audio_stream(
            self.hass,
            context=core.Context(user_id=self.user.id),
            event_callback=lambda event: events.update({event.type.value: event.data}),
            stt_metadata=stt.SpeechMetadata("en", "wav", "pcm", 16, 16_000, 1),
            stt_stream=microphone(),
            pipeline_id=self.pipeline.id,
            conversation_id=conversation_id,
            device_id=device_id,
            tts_audio_output="flac",
        )
        assert "error" not in events, events["error"]
        reply = b""
        if "tts-end" in events:
            async with self.web.get(
                events["tts-end"]["tts_output"]["url"], raise_for_status=True
            ) as response:
                reply = await response.read()
        return {
            "heard": events["stt-end"]["stt_output"]["text"],
            "answer": events["intent-end"]["intent_output"],
            "flac": base64.b64encode(reply).decode(),
        }


async def main():
    home = Home()
    while line := await asyncio.to_thread(sys.stdin.readline):
        name, arguments = json.loads(line)
        try:
            result = {"value": await getattr(home, name)(**arguments)}
        except Exception as error:
            logging.exception("%s failed", name)
            result = {"error": repr(error)}
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    logging.basicConfig()
    asyncio.run(main())
