SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.bests (
    week integer NOT NULL,
    preset text NOT NULL,
    player text NOT NULL,
    time_ms integer NOT NULL,
    result bigint NOT NULL
);
CREATE TABLE public.marblesweeper_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.marblesweeper_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    owner text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.results (
    id bigint NOT NULL,
    player text NOT NULL,
    preset text NOT NULL,
    time_ms integer NOT NULL,
    week integer NOT NULL,
    accepted_at bigint NOT NULL,
    record bytea NOT NULL
);
CREATE SEQUENCE public.results_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_id_seq OWNED BY public.results.id;
CREATE TABLE public.sessions (
    id text NOT NULL,
    owner text NOT NULL,
    issued_at bigint NOT NULL
);
CREATE TABLE public.tallies (
    week integer NOT NULL,
    preset text NOT NULL,
    width integer NOT NULL,
    bucket integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.tickets (
    id text NOT NULL,
    owner text NOT NULL,
    seed bigint NOT NULL,
    issued_at bigint NOT NULL,
    result bigint
);
ALTER TABLE ONLY public.results ALTER COLUMN id SET DEFAULT nextval('public.results_id_seq'::regclass);
INSERT INTO public.bests VALUES (0, 'beginner', '4cb753b0a116ab9f2aa8cbe92e9d5943', 8000, 1);
INSERT INTO public.bests VALUES (2819, 'beginner', '4cb753b0a116ab9f2aa8cbe92e9d5943', 8000, 1);
INSERT INTO public.bests VALUES (0, 'beginner', 'f4f888e07e0fb472d6c8188b336c83c8', 15250, 2);
INSERT INTO public.bests VALUES (2819, 'beginner', 'f4f888e07e0fb472d6c8188b336c83c8', 15250, 2);
INSERT INTO public.bests VALUES (2820, 'beginner', '4cb753b0a116ab9f2aa8cbe92e9d5943', 12000, 4);
INSERT INTO public.bests VALUES (0, 'intermediate', '0cd9c75b6cd0f69b86a4c30415a98c66', 61000, 6);
INSERT INTO public.bests VALUES (2820, 'intermediate', '0cd9c75b6cd0f69b86a4c30415a98c66', 61000, 6);
INSERT INTO public.bests VALUES (0, 'expert', '4cb753b0a116ab9f2aa8cbe92e9d5943', 140000, 7);
INSERT INTO public.bests VALUES (2820, 'expert', '4cb753b0a116ab9f2aa8cbe92e9d5943', 140000, 7);
INSERT INTO public.bests VALUES (0, 'beginner', '0cd9c75b6cd0f69b86a4c30415a98c66', 9500, 5);
INSERT INTO public.bests VALUES (2820, 'beginner', '0cd9c75b6cd0f69b86a4c30415a98c66', 9500, 5);
INSERT INTO public.marblesweeper_migration VALUES ('001-ranking', '2026-12-31T07:37:21.674Z');
INSERT INTO public.marblesweeper_migration VALUES ('002-own-migration-tables', '2026-12-31T07:37:21.687Z');
INSERT INTO public.marblesweeper_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.players VALUES ('f4f888e07e0fb472d6c8188b336c83c8', '092ca0c98f6a80ab5c0ebb037ca5aa6f', 'Zoë 💣');
INSERT INTO public.players VALUES ('4cb753b0a116ab9f2aa8cbe92e9d5943', 'b6a44acfce0b5cadb8af8f00c08734c5', 'Ada');
INSERT INTO public.players VALUES ('0cd9c75b6cd0f69b86a4c30415a98c66', '092ca0c98f6a80ab5c0ebb037ca5aa6f', 'Bo');
INSERT INTO public.results VALUES (1, '4cb753b0a116ab9f2aa8cbe92e9d5943', 'beginner', 8000, 2819, 1704283208000, '\x7d90cb6ec3201045ffe52e2d64d9891f0ddb2cbaea174459209bb4c80452b0535596ffbd9a40d44d3b0bd0f5e8ccf1302bee3a44e31d642d3078bb5c5d843c0804ff95c2d5381d21eb4a202c96e28a8b09713e5a334c90f037ed8c7b87c0e7a2e36cbc7b53618a907358f46f31be2e2a8ccfea40cdc70f1fc60c6e02573f6a4804e5263d42e016d4309b41435e948d5ac0aa6fbfcc9027946559167441507ec49453cc75229e0ca5a2209e103aa9b72ce8e391ffea3dd35c777af669c564dc4813eabb56160283b616b212503364b589ff887d22da8a61dac4d415077519624d4d56ed58555b27d78e75b5bb44ed79577ee09e7735c9d5f0ae3c7dc3bbf2265aded5a73fb6bceb90a88e7575795f1debeaf2be7ade95f7d5b3ae3eefeb855ce7ed07');
INSERT INTO public.results VALUES (2, 'f4f888e07e0fb472d6c8188b336c83c8', 'beginner', 15250, 2819, 1704283223250, '\x7d8fcb6ec3201444ff659611b280f855b65974d52f88b240f8a645269082edaab2fcef958bab3e2497d5e870060d33268ac9060f25184c70e3cd27a8078618de72b8594f094a708638ba35ceb8da988693b3a68742b893b7fe190caf23a5c106ffa4639fa08638d2374c8fa38edd17356bf9f41262b7890bc32d740485a87d4f1d18ee519bc11a82ba6a9788c1e9f7300e506714c5a158cf01ec77ceb828fef24fbbd8786ee76ebef89973772be0b2ee9ad66f9f67f4d677eb429a483b3018720e8a33e8018a2f6ccf38664356a5dc97ca2c55bc3dee4ba2cd5653cb6adf92db24c145ddfca3d5f931211bdeee6be5b64c54b2e2cb65f900');
INSERT INTO public.results VALUES (4, '4cb753b0a116ab9f2aa8cbe92e9d5943', 'beginner', 12000, 2820, 1704888042250, '\x7d924d6ac3301046ef32cb228c7e1c3bd6368bae7a829085b09556589152c94e2921772f8ac6140a9d85e063f434bc1173879b4dd9c5005a3018a35f2f21831e18a4f855c3c5059b410bce20adbec43b9c5dcacbc1bb71060df16a830befc0e073b5797131bc993467d04b5aed6f31bfae264d5b752c8f0f1f314d083e185ce26441433261b61330b826332e6eb4a0cfc667cbc09befb82ea08fd0344df3520eb0924b6c9a926baa19ebc8d4ab3fcc863fdf3e9b609fad119c8ad7ad8c7dbcc3ecc2540cedcd1a0f0c46eb3d68cec02ca0f983fd47a84a749c6076951192823a84f61424fa4ac996a4f695529ca2240ea74877296aaf96949768df92f612ed77a4bd44fb8eb61faa5747da2bf4ea497b855e3d69afd06b4fda2bf41a48fb16576220ed77dbe27052bfc31d149cf4efdafa63429003f412315926383d7e00');
INSERT INTO public.results VALUES (6, '0cd9c75b6cd0f69b86a4c30415a98c66', 'intermediate', 61000, 2820, 1704888112750, '\x7dd7cb6edb481005d07fe9a540085daf7e709bc5ace60b822c049999112c4b0925793030fcef038a55513080ae37965b97ddcdeac332f891dea7f972389fd24843da9f8fb7b7d3258d5486349ffff14f6f87d37449a3e621cdb7e3f2f1237d3fcc97eb97e361ff9ac674fe319d0ea7bfd2907edea6cbf5703efdb99b5f2f69bcceb7e93178f9e3b69b5f6274bf5cfce5eff3fce2c1cf21bd9d5fa634a679777a9d5ed2907eccbbfdf5b09fd2f87d77bc4c433aeefe3ddfae69fc9ab6fffb4943da6e379bcdc6c737dbed7d68197c4497a1f5cfcdf6fe61734f79c4c7e2c2c765f7d46fd3dcbff115d7d4fdcb8daf781ff2f863c5185d52bfe6f2957fbf709df0b109cf6ed6adfab7cbafe58b65ae658ec78d3f2e5c23f7d4b7a5b6efcbd17dfd48af87d3cb52e5e97dda1dd390f6d3f198c63ca4dd358df9737896e03551949f6764cd10377d1e520f752ecf43b686d84a7b1e2a6b4898e879a87aa8993c0f91ef5cb51b48f9d68da48294efdd6aedcf53e2731565b079f1b96a2e60f71aa99ac1eeb5ad9568a260f7e6125a6f60f746eb5cbd08e0606e86325700c2824dee8448041c320328cc551073069ccd5d2c56d12df4f5464914992e5e355242aa8b978db442d751105324bb44414a46b64bdc69290877711e5405e9aeb1b7da11ef1a7b6b05f9ae71589d11f01ab7d03b125efd16381b225efd4c9908196f7ea64c0d216f7ea6cc8a90377f16580821efb1a85484bcc7a2aa08798f452d23e4ddcf74e9b6e039edd1948b20e4dd0f8b4b47c87b1c562d08396527c28d9172cab16c6b8839e558b71b724ee425964c083a91d7587243d229fec50829a24eecfb1326649dd8150b57849d24e61341da491d816846dc49fdc9162dc83b45571713049e2ce6b38ec493b93e290591a768ec521999278bbad486d0530d07cd907aaae1a013624fd140a537e83e3aa86685eeabd7452943f7ed57ae42f7cd9f376581ee9b3f6f2a19ba6f5e679502dd37f7ac2ad07d7448d50edd478b5433e8bec7ba85917bcede99b534e49eb37bd66ac83d47bfd246c83d53ccd71a72cfec4eb52b72cfec4e2d67e49ed9fb81e58adc33bb032341ee39fa9a7146ee59dc9f7141ee59625d61e49ea3ff9974e49e9717dce515c8d4907b56afb31923f7ac51676bc83d47dfb562c83d47dfb54ac83dc7cb80d58adcb3469d9b42f71a75ee19ba8fd70beb15ba8f178c9205ba8f578c4239e7cf6f9fff01');
INSERT INTO public.results VALUES (7, '4cb753b0a116ab9f2aa8cbe92e9d5943', 'expert', 140000, 2820, 1704888252750, '\x8598cd6edb481084df658e02614c75cfafae39ec699f20c841b0955dc18a9448b6170bc3efbe18b29bf60670c93e48229b9cee999eaa8f7c0d2ffbcbf5703e852da6707f3e3eff385dc356e3142ee77fae618b32851f87d3fe1ab6bd4fe1f27c1c5f5fc3f7c3e5faf4e578b87f0cdb70feb93f1d4e7f8529fc7ade5f9f0ee7d39fbbcbe3356c9f2ecffbf783d73f9e7797073f7a3f2efef2f7f9f260816f53f8717ed8876db8ec4e8ffb8730859f97ddfdd3e17e1fb6df77c7eb7e0ac7ddbfe7e7a7b0fd1aeeee3677f3df66f3db97f1334c61396b311e3c7e6ec6bf05d8a576b3f98c7d9f03e6d39bcdddc60759c69a0f2f01ef07ec567ec9c71cecd49cc4664d7c4ef2e3554b6a96e2c8650ce1d7ce852c692c438ce8ff05bc478e6b97f8f72ae6c2efeee67cd7195b921c052ef1f639cefb913085f9a75f6381ebf991c37cce2ff080f573cec1461e077fbfd37a87f77baed72e5fc610e3e47ba21f071babf96df4cecb68cdafafe1f1707a185db47fd9ef8e610af7fbe3316ce314764f611bdfa6cf227489e8a97c1e939618b42e9f0741962869da48948da7b525126523a6aa2475e465c45c2a497e6ce63107a508c95eb044d55c48f66235b60c92bd585e3de5fe798d5297111153cc24ac5918348384750b13e9f5f330b502a0929484f9dd121a2921597b21434909c9e61625365242b2d6408d424a483e21b5575242f2125a0729217b09bd155242b62692d8404ac8969ba0665242f1ad223592128a4d886849a48462954aca9d9450ad52c9399112aa2d9694d4c8aeaa5e424d4ab655f5dc9a56b2af9a0fda55c8c66a2e1e512ad18566eaa11090129aada90a0a29a1d93e55456425d8d26b8a99956013a239465242f74a3315e6ee95162acddd04492bd5e6ee13d2a8380f241a82aa9dab336c5153e4faecc69140151ab0394942351a70f350aad270634889ea34600d9032156ac03a2015aad4707b48954a35c4962335aad57023499d8a35c4f2cb91aa3506078ff5cda0720db5f5cd42f51aee3959a86043adafb252c586db494e54b2914ca272a69a0df79d5ca86823595fe54a551bd9c76d54b691ad9f73a7ba8d6ce39648851bd9767901556eb89715a1d20d37b3a254bb916ddd4aa2e28d627d5532556f14ebab52a87ca3f8bc54aadf70e32b8d0a38dcf94aa70a8e6aeb5623957054cbaf46aae1a8b66ef5065f57d3837a83b09bcd73bdc1d8cdfab4dea06c77dd7a83b3dd8c2a276db8cd54cedae8a65795d336dc8fea0dde8e362fed067047ebbf7683b8a3cd5fe3c82dd1faa071e696683ed338744bb4fdd638750bbc5e8edde2fed138778bfb47e3e02de2f971f216f78fc6d15bdc3f3a676f51db979dc3b7a8ad47e7f42d6afbad73fc16b5751bed47f85bdcdf3a0770f1a7aace095cdc173a4770715fe89cc1c57da17308976cf522720c173710440ee2e20e82c8515cdc1a10398c8b3f3acd0fd704c7c54d049103b9145369448ee452ac6d1039944b59e79163b9141342440ee6e24e87c8d15cdcea00cee6e2cf48008773f1a72480d3b9342f66a82b5b996e320c703e976e3a0c7040177fa80238a18b3b19c0115ddd5200cee81a4d9b000ee92a26da104ee9ea2fac201cd3d5e513c2395d5d3f31fc8cbc96507f7d01e1a4aeeb2e148eeabaee42e1acaeebe6120eebdad779e4b4ae6b9b09c7755ddb4c38afebda66ca815d1d84a09cd893bf769cdfda91571549bccd94337b12f3402887f6e40fab504eed29fb76558eedc91f7ba09cdb93fb1b94837b5a0d4939b9a7eada936674fff6f61f');
INSERT INTO public.results VALUES (5, '0cd9c75b6cd0f69b86a4c30415a98c66', 'beginner', 9500, 2820, 1704888051750, '\x7d924d6ea4301085ef524b64211bbbfcb7cd22ab9c20ca028193a0a62131d051d4eabb8f18171a69248a55617f2ebf57cf77b8a5bc0cf3045109e8e671bb4e0bc42020cf3fa5b80e535a202a29206fe35edee17dc8cbfa340edd0522cc5f691aa60f10f0bda5651de6e9a5cd9705e29ab7f46f7179dedadc1fabdd7ef8e973ce3d810f01d7b94f1021b7d325f520e02bb7dd3a7409e27b3b2e49c0d8fecedb0af115eae30301755d95bfbf356dfc5f17a4aa0fbeaaebeaa8f72385df2962f6c5aaaee16dd775db6dbfdee1324cfdae30dd523b82802e8d234429a05d21ca8738239a42686cce195d1827cd39630aa324da73485ba28c74e794397a390c0c85a557a3946228bab131563394a75e5e21438542696519f5a88842c5a8c763eede31e1204dc2340d130fba72a341c70484e4d184864908c92336ce9f4fc2d2bb42ab19f5962681c13309599a84d59a49c892476b3d9390258f4e6a26214b1e9df64c428ed43b6718f58e5ea1978151efe8157a6398841c79f42e300939521f946112f2945040291f6f8f3f');
INSERT INTO public.tallies VALUES (0, 'beginner', 1024, 7, 1);
INSERT INTO public.tallies VALUES (0, 'beginner', 32, 250, 1);
INSERT INTO public.tallies VALUES (2819, 'beginner', 1024, 7, 1);
INSERT INTO public.tallies VALUES (2819, 'beginner', 32, 250, 1);
INSERT INTO public.tallies VALUES (0, 'beginner', 1024, 14, 1);
INSERT INTO public.tallies VALUES (0, 'beginner', 32, 476, 1);
INSERT INTO public.tallies VALUES (2819, 'beginner', 1024, 14, 1);
INSERT INTO public.tallies VALUES (2819, 'beginner', 32, 476, 1);
INSERT INTO public.tallies VALUES (2820, 'beginner', 1024, 11, 1);
INSERT INTO public.tallies VALUES (2820, 'beginner', 32, 375, 1);
INSERT INTO public.tallies VALUES (0, 'intermediate', 32768, 1, 1);
INSERT INTO public.tallies VALUES (0, 'intermediate', 1024, 59, 1);
INSERT INTO public.tallies VALUES (0, 'intermediate', 32, 1906, 1);
INSERT INTO public.tallies VALUES (2820, 'intermediate', 32768, 1, 1);
INSERT INTO public.tallies VALUES (2820, 'intermediate', 1024, 59, 1);
INSERT INTO public.tallies VALUES (2820, 'intermediate', 32, 1906, 1);
INSERT INTO public.tallies VALUES (0, 'expert', 32768, 4, 1);
INSERT INTO public.tallies VALUES (0, 'expert', 1024, 136, 1);
INSERT INTO public.tallies VALUES (0, 'expert', 32, 4375, 1);
INSERT INTO public.tallies VALUES (2820, 'expert', 32768, 4, 1);
INSERT INTO public.tallies VALUES (2820, 'expert', 1024, 136, 1);
INSERT INTO public.tallies VALUES (2820, 'expert', 32, 4375, 1);
INSERT INTO public.tallies VALUES (0, 'beginner', 1024, 9, 1);
INSERT INTO public.tallies VALUES (0, 'beginner', 32, 296, 1);
INSERT INTO public.tallies VALUES (2820, 'beginner', 32768, 0, 2);
INSERT INTO public.tallies VALUES (2820, 'beginner', 1024, 9, 1);
INSERT INTO public.tallies VALUES (2820, 'beginner', 32, 296, 1);
INSERT INTO public.tallies VALUES (0, 'beginner', 32768, 0, 3);
INSERT INTO public.tallies VALUES (0, 'beginner', 1024, 6, 0);
INSERT INTO public.tallies VALUES (0, 'beginner', 32, 218, 0);
INSERT INTO public.tallies VALUES (2819, 'beginner', 32768, 0, 2);
INSERT INTO public.tallies VALUES (2819, 'beginner', 1024, 6, 0);
INSERT INTO public.tallies VALUES (2819, 'beginner', 32, 218, 0);
INSERT INTO public.tickets VALUES ('0a5313bb-b6da-417e-8e32-0dc078c4357e', 'b6a44acfce0b5cadb8af8f00c08734c5', 115356918580279, 1704283200000, 1);
INSERT INTO public.tickets VALUES ('aea669fe-9e3b-44a0-a467-a118c7d1e758', '092ca0c98f6a80ab5c0ebb037ca5aa6f', 119345236725296, 1704283208000, 2);
INSERT INTO public.tickets VALUES ('efa9539c-1ae7-4732-ae80-d7d3141565ea', '38c2bf399c6c2cbf505fddb3ec469dd4', 255011566623831, 1704283223250, 3);
INSERT INTO public.tickets VALUES ('f3938ae6-6613-4f9b-8bbd-222f5e8e6ed7', 'b6a44acfce0b5cadb8af8f00c08734c5', 70128364783569, 1704888030250, 4);
INSERT INTO public.tickets VALUES ('79db38cb-96ab-4a00-b6cf-9dc44e48f58a', '092ca0c98f6a80ab5c0ebb037ca5aa6f', 257646207076092, 1704888042250, 5);
INSERT INTO public.tickets VALUES ('28ddb9ea-1395-4dad-8cf6-4c5ebc8b5edc', '092ca0c98f6a80ab5c0ebb037ca5aa6f', 1693877937848, 1704888051750, 6);
INSERT INTO public.tickets VALUES ('16721c95-ee3c-4ee3-9cf9-203ed9060ef4', 'b6a44acfce0b5cadb8af8f00c08734c5', 191600107035165, 1704888112750, 7);
INSERT INTO public.tickets VALUES ('fb3bd78c-f77d-4a5e-920a-23030d95beba', '092ca0c98f6a80ab5c0ebb037ca5aa6f', 22065701820028, 1704888252750, NULL);
INSERT INTO public.tickets VALUES ('c25699d2-c4f4-469a-9e0b-c61bcedcd28f', '092ca0c98f6a80ab5c0ebb037ca5aa6f', 21057076204803, 1704888252750, NULL);
SELECT pg_catalog.setval('public.results_id_seq', 7, true);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_key PRIMARY KEY (player, preset, week);
ALTER TABLE ONLY public.marblesweeper_migration_lock
    ADD CONSTRAINT marblesweeper_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.marblesweeper_migration
    ADD CONSTRAINT marblesweeper_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_key PRIMARY KEY (week, preset, width, bucket);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
CREATE INDEX bests_by_time ON public.bests USING btree (week, preset, time_ms, result);
CREATE INDEX players_by_owner ON public.players USING btree (owner);
CREATE INDEX results_by_player ON public.results USING btree (player, preset, time_ms);
CREATE INDEX tickets_by_age ON public.tickets USING btree (issued_at);
