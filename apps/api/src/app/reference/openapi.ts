import { errorSchema, restRoutes, type RestRoute } from '@postern/contracts/rest-routes';
import * as z from 'zod/mini';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function jsonSchemaOf(schema: z.ZodMiniType): JsonSchema {
  // As input, an object allows further fields: a request's are ignored, and a later release may add to an answer.
  return { ...z.toJSONSchema(schema, { io: 'input' }), $schema: undefined };
}

const json = (schema: JsonSchema): object => ({ 'application/json': { schema } });

function operationOf({ summary, needs, query, body, isIdempotent, status, answer }: RestRoute): object {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  const parameters = [
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
    ...(isIdempotent
      ? [{ name: 'Idempotency-Key', in: 'header', schema: { type: 'string', maxLength: 200 } }]
      : []),
  ];
  return {
    summary,
    security: !needs ? [] : needs === 'a session' ? [{ session: [] }] : [{ session: [] }, { enrollment: [] }],
    parameters: parameters.length > 0 ? parameters : undefined,
    requestBody: body && {
      required: true,
      content:
        body === 'an image' ? { 'application/octet-stream': {}, 'image/*': {} } : json(jsonSchemaOf(body)),
    },
    responses: {
      [status ?? 200]: {
        description: 'Success',
        content:
          answer === 'a file'
            ? { 'text/csv': {}, 'application/json': {} }
            : answer && json(jsonSchemaOf(answer)),
      },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

export function openApi(version: string): object {
  const cookie = (name: string): object => ({
    type: 'apiKey',
    in: 'cookie',
    name,
    description: 'Over https its name begins with __Host-.',
  });
  return {
    openapi: '3.1.0',
    info: { title: 'Postern', version },
    paths: Object.fromEntries(
      restRoutes.map((route) => [route.path, { [route.method.toLowerCase()]: operationOf(route) }]),
    ),
    components: {
      responses: {
        Error: {
          description: 'A refusal or a failure, with its cause',
          content: json(jsonSchemaOf(errorSchema)),
        },
      },
      securitySchemes: { session: cookie('postern-session'), enrollment: cookie('postern-enroll') },
    },
  };
}
